import { once } from 'node:events'
import net from 'node:net'
import protocol from 'minecraft-protocol'
import { check } from './checker/index.js'
import { CLIENT, isRelayed } from './versions.js'

const STATUS = 1

/** The protocol numbers that minecraft-data does not have. */
const PROTOCOLS = { 26.2: 776, 26.3: 777 }

/** Resolves with what the server list would show, or rejects with a breach. */
export async function ping({ port }, version = CLIENT) {
  // The status packets are the same in every version.
  const client = new protocol.Client(false, isRelayed(version) ? '26.1' : version)
  const checker = check(client, { name: 'the server list' })
  client.setSocket(net.connect(port, '127.0.0.1'))
  const signal = AbortSignal.timeout(20_000)
  try {
    await once(client, 'connect', { signal })
    client.write('set_protocol', {
      protocolVersion: PROTOCOLS[version] ?? checker.data.version.version,
      serverHost: '127.0.0.1',
      serverPort: port,
      nextState: STATUS,
    })
    client.state = 'status'
    client.write('ping_start', {})
    const [{ response }] = await once(client, 'server_info', { signal })
    if (checker.breach) throw checker.breach
    return JSON.parse(response)
  } finally {
    client.socket.destroy()
  }
}

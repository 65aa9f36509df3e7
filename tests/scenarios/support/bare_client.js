import protocol from 'minecraft-protocol'
import { check } from './checker/index.js'
import { correctMineflayer } from './habits/corrections.js'
import { acceptKnownPack } from './habits/known_packs.js'

/**
 * A client with no world and no physics, which logs in and then sends only what it is told to.
 * It is far cheaper than a `Player`. Any option but the checker's clock, `now`, is
 * minecraft-protocol's.
 */
export function bareClient(port, name, version, { now, ...options } = {}) {
  const address = { host: '127.0.0.1', port }
  const identity = { username: name, auth: 'offline', version }
  // Validating the definitions of plugin channels takes longer than a whole login.
  const quiet = { hideErrors: true, validateChannelProtocol: false }
  const client = protocol.createClient({ ...address, ...identity, ...quiet, ...options })
  client.checker = check(client, { name, now })
  acceptKnownPack(client)
  correctMineflayer(client)
  // A server resets the socket of a client that it turns out.
  return client.on('error', () => {})
}

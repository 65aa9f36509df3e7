import { Rcon } from 'rcon-client'

export const PASSWORD = 'correct horse'

export const WITH_RCON = {
  'server.yml': `rcon: {enabled: true, bind: "127.0.0.1:0", password: ${PASSWORD}}`,
}

export function rconPort(server) {
  return Number([...server.lines.join('\n').matchAll(/RCON is at .*:(\d+)/g)].at(-1)[1])
}

export async function connectRcon(server, password = PASSWORD) {
  const address = { host: '127.0.0.1', port: rconPort(server) }
  const client = await Rcon.connect({ ...address, password, timeout: 20_000 })
  // A killed server resets its sockets.
  client.on('error', () => {})
  return client
}

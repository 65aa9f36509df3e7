import { createHash, createHmac } from 'node:crypto'
import { once } from 'node:events'

/** Each is short enough for its length to be one byte. */
const text = (string) => Buffer.concat([Buffer.from([string.length]), Buffer.from(string)])

/** Stands in for Velocity's side of a backend connection, with modern forwarding, version 1. */
export class Velocity {
  #connections = new Map()

  constructor(secret) {
    this.secret = secret
  }

  static uuidOf(name) {
    return createHash('md5').update(name).digest()
  }

  connect(server, name) {
    const player = server.connect(name)
    const skin = [Buffer.from([1]), text('textures'), text('e30='), Buffer.from([0])]
    const who = [text('203.0.113.7'), Velocity.uuidOf(name), text(name)]
    const info = Buffer.concat([Buffer.from([1]), ...who, ...skin])
    const signature = createHmac('sha256', this.secret).update(info).digest()
    player.client.removeAllListeners('login_plugin_request')
    player.client.on('login_plugin_request', ({ messageId, channel }) => {
      const data = channel === 'velocity:player_info' ? Buffer.concat([signature, info]) : undefined
      player.client.write('login_plugin_response', { messageId, data })
    })
    return player
  }

  /** As Velocity does, leaves the old server only once the new one has sent its join packet. */
  async send(name, server) {
    const player = this.connect(server, name)
    await once(player.client, 'login', { signal: AbortSignal.timeout(20_000) })
    this.#connections.get(name)?.bot.quit()
    this.#connections.set(name, player)
    await player.ready()
    return player
  }
}

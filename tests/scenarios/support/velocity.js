import { createHash, createHmac } from 'node:crypto'
import { until } from './wait.js'

/** Each is short enough for its length to be one byte. */
const text = (string) => Buffer.concat([Buffer.from([string.length]), Buffer.from(string)])

/** Stands in for Velocity's side of a backend connection, with modern forwarding, version 1. */
export class Velocity {
  #connections = new Map()

  /** `options` are those of each player that it connects. */
  constructor(secret, options) {
    this.secret = secret
    this.options = options
  }

  static uuidOf(name) {
    return createHash('md5').update(name).digest()
  }

  connect(server, name) {
    const player = server.connect(name, this.options)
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
    await until(player.client, 'login', () => player.packets('login').length)
    this.#connections.get(name)?.bot.quit()
    this.#connections.set(name, player)
    await player.ready()
    return player
  }
}

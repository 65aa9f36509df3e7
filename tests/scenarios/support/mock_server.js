import crypto from 'node:crypto'
import { once } from 'node:events'
import net from 'node:net'
import { setImmediate } from 'node:timers/promises'
import zlib from 'node:zlib'
import protocol from 'minecraft-protocol'
import { bareClient } from './bare_client.js'
import { Honest, varInt } from './mock_packets.js'
import { LEGACY } from './versions.js'
import { until } from './wait.js'

/** Listens on loopback until the test ends. */
export async function listen(test) {
  const listener = net.createServer({ noDelay: true }, (socket) => {
    socket.on('error', () => {}).resume()
    test.after(() => socket.destroy())
  })
  await once(listener.listen(0, '127.0.0.1'), 'listening')
  test.after(() => listener.close())
  return listener
}

export function encode(version, state, name, params) {
  const serializer = protocol.createSerializer({ state, isServer: true, version })
  return serializer.createPacketBuffer({ name, params })
}

export const framed = (frame) => Buffer.concat([varInt(frame.length), frame])

/**
 * A server that says only what a script tells it to, and one checked client.
 * The script plays both sides, and moves the client's clock.
 */
export class MockServer {
  state = 'login'
  #threshold = -1
  #nowMs = 0
  #completions = 0
  #cipher

  static async start(test, version) {
    const mock = new MockServer()
    const listener = await listen(test)
    const options = { now: () => mock.#nowMs, keepAlive: false }
    mock.version = version
    mock.isLegacy = version === LEGACY
    mock.honest = new Honest(version)
    mock.client = bareClient(listener.address().port, 'Alex', version, options)
    mock.checker = mock.client.checker
    const hello = once(mock.checker.sent, 'login_start')
    ;[[mock.socket]] = await Promise.all([once(listener, 'connection'), hello])
    return mock
  }

  /** Logs the client in and puts it on the ground, as an honest server would. */
  async play() {
    await this.logIn()
    if (!this.isLegacy) await this.configure()
    await this.join()
  }

  async logIn() {
    await this.send('success', this.honest.success())
    this.state = this.isLegacy ? 'play' : 'configuration'
  }

  async configure({ registries = this.honest.registries(), tags, packs } = {}) {
    await this.send('select_known_packs', { packs: packs ?? this.honest.packs() })
    for (const registry of registries) await this.send('registry_data', registry)
    await this.send('tags', { tags: tags ?? this.honest.tags() })
    await this.send('finish_configuration', {})
    this.state = 'play'
  }

  async join() {
    await this.send('login', this.honest.login())
    await this.beginLoading()
    await this.send('map_chunk', this.honest.chunk(0, 0))
    await this.send('position', this.honest.teleport())
  }

  beginLoading() {
    if (this.isLegacy)
      return this.send('spawn_position', { location: { x: 0, y: 0, z: 0 }, angle: 0 })
    return this.send('game_state_change', { reason: 'level_chunks_load_start', gameMode: 0 })
  }

  async compress(threshold) {
    await this.send('compress', { threshold })
    this.#threshold = threshold
  }

  /** Both sides start on a key, without the exchange that would have agreed it. */
  encrypt() {
    const secret = Buffer.alloc(16, 7)
    this.client.setEncryption(secret)
    this.#cipher = crypto.createCipheriv('aes-128-cfb8', secret, secret)
  }

  encode(name, params) {
    return encode(this.version, this.state, name, params)
  }

  send(name, params) {
    return this.sendBody(this.encode(name, params))
  }

  /** Resolves once the client has read it. */
  async sendBody(body, isCompressed = body.length >= this.#threshold) {
    const parts = isCompressed
      ? () => [varInt(body.length), zlib.deflateSync(body)]
      : () => [varInt(0), body]
    const bytes = framed(this.#threshold < 0 ? body : Buffer.concat(parts()))
    if (this.checker.breach) return
    const { socket } = this.client
    const total = socket.bytesRead + bytes.length
    this.socket.write(this.#cipher?.update(bytes) ?? bytes)
    await until(socket, 'data', () => socket.bytesRead >= total)
    await setImmediate()
  }

  /** The client sends a packet. */
  async clientSends(name, params) {
    this.client.write(name, params)
    await setImmediate()
  }

  /** Two round trips, after which the server has had its chance to send what it owes. */
  async settle() {
    for (let trip = 0; trip < 2 && this.state === 'play' && !this.client.ended; trip++) {
      const transactionId = ++this.#completions
      await this.clientSends('tab_complete', { transactionId, text: '/' })
      await this.send('tab_complete', { transactionId, start: 0, length: 0, matches: [] })
    }
  }

  pass(milliseconds) {
    for (let passed = 0; passed < milliseconds; passed += 50) {
      this.#nowMs += 50
      this.checker.tick()
    }
  }

  async hangUp() {
    this.socket.end()
    await until(this.client, 'end', () => this.client.ended)
  }
}

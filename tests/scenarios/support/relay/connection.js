import crypto from 'node:crypto'
import { Duplex } from 'node:stream'
import { Breach } from './breach.js'
import { Clientbound } from './clientbound.js'
import { codec } from './codec.js'
import { Framing } from './framing.js'
import { Serverbound } from './serverbound.js'

const CIPHER = 'aes-128-cfb8'

/** Stands in for mineflayer's socket. Compression and encryption end here. */
export class Connection extends Duplex {
  #release
  #socket
  #client
  #clientbound
  #serverbound
  #serverFraming = new Framing()
  #botFraming = new Framing()
  #cipher
  #decipher

  constructor(release, socket, client) {
    super({ allowHalfOpen: false })
    this.#release = release
    this.#socket = socket
    this.#client = client
    this.#serverbound = new Serverbound(release)
    this.#clientbound = new Clientbound(release, (name, data) => this.#observe(name, data))
    // mineflayer's last unencrypted packet may still be on its way here.
    client.setEncryption = (secret) => setImmediate(() => this.#encrypt(secret))
    socket.on('connect', () => this.emit('connect'))
    socket.on('data', (bytes) => this.#receive(bytes))
    socket.on('end', () => this.push(null))
    socket.on('error', (error) => this.destroy(error))
  }

  /** Sends a play packet in the release's own terms, for what 26.1 has no way to say. */
  sendUntranslated(name, data) {
    this.#send(codec(this.#release, 'play', 'toServer').encode(name, data))
  }

  #send(packet) {
    const frame = this.#serverFraming.frame(packet)
    this.#socket.write(this.#cipher?.update(frame) ?? frame)
  }

  #receive(bytes) {
    try {
      for (const packet of this.#serverFraming.packets(this.#decipher?.update(bytes) ?? bytes)) {
        const translated = this.#clientbound.translate(packet)
        if (translated && !this.push(this.#botFraming.frame(translated))) this.#socket.pause()
      }
    } catch (cause) {
      this.#client.emit('error', new Breach(`${this.#release.name}: ${cause.message}`, { cause }))
      this.destroy()
    }
  }

  #observe(name, data) {
    if (name === 'compress') this.#serverFraming.threshold = data.threshold
    if (name === 'position') this.#serverbound.expectConfirmation(data)
    this.#client.emit('decoded', name, data)
  }

  #encrypt(secret) {
    this.#cipher = crypto.createCipheriv(CIPHER, secret, secret)
    this.#decipher = crypto.createDecipheriv(CIPHER, secret, secret)
  }

  _read() {
    this.#socket.resume()
  }

  _write(bytes, _encoding, done) {
    for (const packet of this.#botFraming.packets(bytes)) {
      const translated = this.#serverbound.translate(packet)
      if (translated) this.#send(translated)
    }
    done()
  }

  _final(done) {
    this.#socket.end()
    done()
  }

  _destroy(error, done) {
    this.#socket.destroy()
    done(error)
  }
}

import zlib from 'node:zlib'
import { demand } from './breach.js'
import { Reader, varint } from './bytes.js'

const LENGTH_MAX_BYTES = 3
const INFLATED_MAX_BYTES = 8 * 1024 * 1024

/** Cuts a stream into packets, and puts packets into frames. A packet is an id and a body. */
export class Framing {
  /** Packets of this many bytes or more are compressed. Below zero, compression is off. */
  threshold = -1
  #unread = Buffer.alloc(0)

  frame(packet) {
    const contents = this.threshold < 0 ? packet : this.#deflate(packet)
    return Buffer.concat([varint(contents.length), contents])
  }

  /** Yields each whole packet that has arrived, by the threshold in force when its turn comes. */
  *packets(bytes) {
    this.#unread = Buffer.concat([this.#unread, bytes])
    for (let frame; (frame = this.#nextFrame());) {
      yield this.threshold < 0 ? frame : this.#inflate(frame)
    }
  }

  #nextFrame() {
    const prefix = this.#unread.subarray(0, LENGTH_MAX_BYTES)
    if (prefix.every((byte) => byte >= 0x80)) {
      demand(prefix.length < LENGTH_MAX_BYTES, "a frame's length takes more than three bytes")
      return undefined
    }
    const reader = new Reader(this.#unread)
    const length = reader.varint()
    demand(length > 0, 'a frame is empty')
    if (length > reader.remaining) return undefined
    const frame = reader.take(length)
    this.#unread = reader.rest()
    return frame
  }

  #inflate(frame) {
    const reader = new Reader(frame)
    const length = reader.varint()
    if (length === 0) {
      const { remaining } = reader
      demand(remaining < this.threshold, `a packet of ${remaining} bytes is not compressed`)
      return reader.rest()
    }
    demand(length >= this.threshold, `a packet of only ${length} bytes is compressed`)
    const packet = zlib.inflateSync(reader.rest(), { maxOutputLength: INFLATED_MAX_BYTES })
    demand(packet.length === length, `a packet of ${packet.length} bytes claims to have ${length}`)
    return packet
  }

  #deflate(packet) {
    if (packet.length < this.threshold) return Buffer.concat([varint(0), packet])
    return Buffer.concat([varint(packet.length), zlib.deflateSync(packet)])
  }
}

import { demand } from './breach.js'

const VARINT_MAX_BYTES = 5

/** Reads a buffer from front to back, and refuses to read past its end. */
export class Reader {
  constructor(buffer, offset = 0) {
    this.buffer = buffer
    this.offset = offset
  }

  get remaining() {
    return this.buffer.length - this.offset
  }

  take(length) {
    demand(length >= 0 && length <= this.remaining, 'it ends too soon')
    this.offset += length
    return this.buffer.subarray(this.offset - length, this.offset)
  }

  rest() {
    return this.take(this.remaining)
  }

  u8() {
    return this.take(1)[0]
  }

  i16() {
    return this.take(2).readInt16BE()
  }

  varint() {
    let value = 0
    for (let index = 0; ; index++) {
      demand(index < VARINT_MAX_BYTES, 'a VarInt is longer than five bytes')
      const byte = this.u8()
      value |= (byte & 0x7f) << (7 * index)
      if (byte < 0x80) return value
    }
  }

  /** Calls `read` `count` times. */
  repeat(count, read) {
    demand(count >= 0 && count <= this.remaining, `it has no room for a list of ${count}`)
    return Array.from({ length: count }, read)
  }
}

export function varint(value) {
  const bytes = []
  for (let rest = value >>> 0; ; rest >>>= 7) {
    if (rest < 0x80) return Buffer.from([...bytes, rest])
    bytes.push((rest & 0x7f) | 0x80)
  }
}

export function i16(value) {
  const bytes = Buffer.alloc(2)
  bytes.writeInt16BE(value)
  return bytes
}

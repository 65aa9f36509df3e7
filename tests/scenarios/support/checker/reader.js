/** Reads a buffer from its start. Reading past its end throws a RangeError. */
export class Reader {
  offset = 0

  constructor(buffer) {
    this.buffer = buffer
  }

  get remaining() {
    return this.buffer.length - this.offset
  }

  bytes(count) {
    if (count < 0 || count > this.remaining) throw new RangeError('it ends too soon')
    this.offset += count
    return this.buffer.subarray(this.offset - count, this.offset)
  }

  byte() {
    return this.bytes(1)[0]
  }

  short() {
    return this.bytes(2).readInt16BE()
  }

  varInt() {
    let value = 0
    for (let shift = 0; shift < 35; shift += 7) {
      const byte = this.byte()
      value |= (byte & 0x7f) << shift
      if (byte < 0x80) return value
    }
    throw new RangeError('a VarInt is too long')
  }
}

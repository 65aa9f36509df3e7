import minecraftTypes from 'minecraft-protocol/src/datatypes/compiler-minecraft.js'
import nbt from 'prismarine-nbt'
import protodef from 'protodef'
import { demand } from './breach.js'
import { varint } from './bytes.js'
import { layouts } from './layouts.js'
import { nativeTypes } from './native_types.js'
import { packetIds } from './packet_ids.js'

const codecs = new Map()

/** `direction` is 'toClient' or 'toServer'. Each is compiled once, which takes a moment. */
export function codec(release, state, direction) {
  const key = [release.name, state, direction].join()
  if (!codecs.has(key)) codecs.set(key, new Codec(release, state, direction))
  return codecs.get(key)
}

/** Reads and writes the packets of one release, in one state and direction. */
class Codec {
  #proto
  #layoutNames

  constructor(release, state, direction) {
    this.ids = packetIds(release, state, direction)
    const protocol = layouts(release)
    this.#layoutNames = protocol[state][direction].types.packet[1][1].type[1].fields
    const compiler = new protodef.Compiler.ProtoDefCompiler()
    compiler.addTypes(minecraftTypes)
    compiler.addProtocol(protocol, [state, direction])
    nbt.addTypesToCompiler('big', compiler)
    compiler.addTypes(nativeTypes(release))
    this.#proto = compiler.compileProtoDefSync()
  }

  /** Decodes a packet's body, which must be exactly what the game would write for those values. */
  decode(name, body) {
    const layout = this.#layoutOf(name)
    // A copy, because reading equipment clears bits in the buffer.
    const { value, size } = this.#read(layout, Buffer.from(body))
    demand(size <= body.length, 'it ends too soon')
    demand(size === body.length, `${body.length - size} of its bytes are left over`)
    // This is what catches a wrong layout of the right length: a boolean of 64, say.
    const isCanonical = this.encodeValue(layout, value).equals(body)
    demand(isCanonical, 'it has a boolean, a VarInt or a string that the game would not write')
    return value
  }

  /** A whole packet: its id, then its body. */
  encode(name, data) {
    return this.withId(name, this.encodeBody(name, data))
  }

  encodeBody(name, data) {
    return this.encodeValue(this.#layoutOf(name), data)
  }

  withId(name, body) {
    return Buffer.concat([varint(this.ids.id(name)), body])
  }

  decodeValue(layout, bytes) {
    return this.#read(layout, bytes).value
  }

  encodeValue(layout, value) {
    // Zeroed, because minecraft-protocol skips a byte of an inline sound instead of writing it.
    const bytes = Buffer.alloc(this.#proto.sizeOf(value, layout))
    this.#proto.write(value, bytes, 0, layout)
    return bytes
  }

  #layoutOf(name) {
    return this.#layoutNames[name] ?? `packet_${name}`
  }

  #read(layout, bytes) {
    try {
      return this.#proto.read(bytes, 0, layout)
    } catch (error) {
      demand(!error.partialReadError, 'it ends too soon')
      throw error
    }
  }
}

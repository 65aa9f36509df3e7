// The types in the layouts that ProtoDef cannot describe, or describes too leniently.
import minecraftTypes from 'minecraft-protocol/src/datatypes/compiler-minecraft.js'
import nbt from 'prismarine-nbt'
import { demand } from './breach.js'
import { i16, Reader, varint } from './bytes.js'

/** A block in a batch of changes has its place in the section in the low bits. */
const PLACE_BITS = 12

/** In the form that ProtoDef's compiler takes. */
export function nativeTypes(release) {
  const natives = { Read: {}, Write: {}, SizeOf: {} }
  for (const [name, { read, write }] of Object.entries(types(release.ids))) {
    const readAt = (buffer, offset) => {
      const reader = new Reader(buffer, offset)
      return { value: read(reader), size: reader.offset - offset }
    }
    const writeAt = (value, buffer, offset) => offset + write(value).copy(buffer, offset)
    natives.Read[name] = ['native', readAt]
    natives.Write[name] = ['native', writeAt]
    natives.SizeOf[name] = ['native', (value) => write(value).length]
  }
  natives.Read.mapper = ['parametrizable', strictMapper]
  return natives
}

/** ProtoDef's own lets through a number that has no name. */
function strictMapper(compiler, { type, mappings }) {
  const names = Object.entries(mappings).map(([number, name]) => [Number(number), name])
  return compiler.wrapCode(`
    const { value, size } = ${compiler.callType(type)}
    const names = ${JSON.stringify(Object.fromEntries(names))}
    if (!(value in names)) throw new Error(value + ' is none of ' + Object.values(names))
    return { value: names[value], size }`)
}

function types(ids) {
  const namedIds = Object.entries(ids).map(([kind, list]) => [kind, named(list, VARINT)])
  return {
    ...Object.fromEntries(namedIds),
    BlockStateInt: named(ids.block_state, INT),
    BlockRecord: blockRecord(ids.block_state),
    EntityId: entityId(VARINT, 0),
    EntityIdInt: entityId(INT, 0),
    EntityIdPlusOne: entityId(VARINT, 1),
    RelativeMove: RELATIVE_MOVE,
    ByteMask: BYTE_MASK,
    anonymousNbt: verbatim(readNbt),
    lpVec3: verbatim(minecraftTypes.Read.lpVec3[1]),
  }
}

const VARINT = { read: (reader) => reader.varint(), write: varint }

const INT = {
  read: (reader) => reader.take(4).readInt32BE(),
  write: (value) => Buffer.concat([i16(value >> 16), i16((value << 16) >> 16)]),
}

function named(list, number) {
  return {
    read: (reader) => list.name(number.read(reader)),
    write: (name) => number.write(list.id(name)),
  }
}

/** Since 26.2, an entity whose id is 0 throws as soon as the game asks for that id. */
function entityId(number, zero) {
  return {
    read(reader) {
      const id = number.read(reader)
      demand(id !== zero, 'it names the entity with the id 0')
      return id
    },
    write: number.write,
  }
}

function blockRecord(states) {
  return {
    read(reader) {
      const record = reader.varint()
      return { state: states.name(record >>> PLACE_BITS), place: record % 2 ** PLACE_BITS }
    },
    write: ({ state, place }) => varint((states.id(state) << PLACE_BITS) | place),
  }
}

/** A move is a list of timed steps, or one step with no `ticks`, which counts as none. */
const RELATIVE_MOVE = {
  read(reader) {
    const properties = reader.varint()
    const count = properties >>> 1
    const delta = () => ({ dX: reader.i16(), dY: reader.i16(), dZ: reader.i16() })
    const timed = () => ({ ticks: reader.varint(), ...delta() })
    const steps = count === 0 ? [delta()] : reader.repeat(count, timed)
    return { onGround: (properties & 1) === 1, steps }
  },
  write({ onGround, steps }) {
    const isTimed = 'ticks' in steps[0]
    const parts = [varint(((isTimed ? steps.length : 0) << 1) | Number(onGround))]
    for (const { ticks, dX, dY, dZ } of steps) {
      if (isTimed) parts.push(varint(ticks))
      parts.push(i16(dX), i16(dY), i16(dZ))
    }
    return Buffer.concat(parts)
  },
}

/** A set of bits as bytes, lowest first. It is decoded as the longs that 26.1 has in its place. */
const BYTE_MASK = {
  read(reader) {
    const bytes = reader.take(reader.varint())
    const padded = Buffer.concat([bytes], Math.ceil(bytes.length / 8) * 8)
    return Array.from({ length: padded.length / 8 }, (_, index) => padded.readBigInt64LE(8 * index))
  },
  write(longs) {
    const padded = Buffer.from(BigInt64Array.from(longs).buffer)
    const length = padded.findLastIndex((byte) => byte !== 0) + 1
    return Buffer.concat([varint(length), padded.subarray(0, length)])
  },
}

function readNbt(buffer, offset) {
  const tag = nbt.protos.big.read(buffer, offset, 'anonymousNbt')
  demand(tag.value.type !== 'end', 'it has no NBT where there must be some')
  return tag
}

/** Kept beside the decoded values, which have lost some: prismarine-nbt mangles emoji. */
const originalBytes = new WeakMap()

/** A type that is written back exactly as it was read. */
function verbatim(readAt) {
  return {
    read(reader) {
      const { value, size } = readAt(reader.buffer, reader.offset)
      originalBytes.set(value, reader.take(size))
      return value
    },
    write: (value) =>
      originalBytes.get(value) ?? nbt.protos.big.createPacketBuffer('anonymousNbt', value),
  }
}

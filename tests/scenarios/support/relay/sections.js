// The sections of a chunk: two counts, then blocks and biomes, each as a paletted container.
import { demand } from './breach.js'
import { i16, Reader, varint } from './bytes.js'

const BLOCKS = { length: 4096, minBits: 4, maxBits: 8 }
const BIOMES = { length: 64, minBits: 1, maxBits: 3 }

/** `states` and `biomes` are `IdList`s. */
export function readSections(bytes, count, states, biomes) {
  return readWhole(bytes, count, (reader) => ({
    blockCount: readCount(reader),
    fluidCount: readCount(reader),
    blocks: readContainer(reader, BLOCKS, states),
    biomes: readContainer(reader, BIOMES, biomes),
  }))
}

export function readBiomes(bytes, count, biomes) {
  return readWhole(bytes, count, (reader) => readContainer(reader, BIOMES, biomes))
}

export function writeSections(sections, states, biomes) {
  const parts = sections.flatMap((section) => [
    i16(section.blockCount),
    i16(section.fluidCount),
    ...writeContainer(section.blocks, states),
    ...writeContainer(section.biomes, biomes),
  ])
  return Buffer.concat(parts)
}

/** The name of the block state at a place in a section. */
export function stateAt({ blocks }, x, y, z) {
  const index = (y << 8) | (z << 4) | x
  if (blocks.names) return blocks.names[index]
  return blocks.palette[blocks.bits === 0 ? 0 : unpack(blocks.longs, blocks.bits, index + 1)[index]]
}

function readWhole(bytes, count, readSection) {
  const reader = new Reader(bytes)
  const sections = Array.from({ length: count }, () => readSection(reader))
  demand(reader.remaining === 0, `${reader.remaining} bytes follow its last section`)
  return sections
}

function readCount(reader) {
  const count = reader.i16()
  demand(count >= 0 && count <= BLOCKS.length, `a section counts ${count} blocks`)
  return count
}

/** The game does not read this width from the packet: it works it out from its own registry. */
const directBits = (list) => Math.ceil(Math.log2(list.names.length))

/** Returns `bits`, and either a `palette` with the `longs` that index it, or all the `names`. */
function readContainer(reader, { length, minBits, maxBits }, list) {
  const bits = reader.u8()
  const readName = () => list.name(reader.varint())
  const readLongs = () => reader.take(8 * longCount(length, bits))
  if (bits === 0) return { bits, palette: [readName()] }
  if (bits > maxBits) {
    const width = directBits(list)
    demand(bits === width, `a direct ${list.kind} palette has ${bits} bits instead of ${width}`)
    return { bits, names: unpack(readLongs(), bits, length).map((id) => list.name(id)) }
  }
  demand(bits >= minBits, `a ${list.kind} palette has ${bits} bits, which is under ${minBits}`)
  const palette = reader.repeat(reader.varint(), readName)
  demand(palette.length <= 2 ** bits, `a palette of ${bits} bits has ${palette.length} entries`)
  const longs = readLongs()
  const highest = Math.max(...unpack(longs, bits, length))
  demand(highest < palette.length, `a palette of ${palette.length} has no entry ${highest}`)
  return { bits, palette, longs }
}

function writeContainer({ bits, palette, longs, names }, list) {
  const idOf = (name) => list.id(name)
  if (names) return [Buffer.of(directBits(list)), pack(names.map(idOf), directBits(list))]
  const entries = palette.map(idOf).map(varint)
  if (bits === 0) return [Buffer.of(0), ...entries]
  return [Buffer.of(bits), varint(entries.length), ...entries, longs]
}

/** No value spans two longs, so a long's highest bits may go unused. */
const valuesPerLong = (bits) => Math.floor(64 / bits)
const longCount = (length, bits) => Math.ceil(length / valuesPerLong(bits))

/** Works on the halves of each long, because BigInt is too slow for every chunk of every test. */
function unpack(longs, bits, length) {
  const mask = 2 ** bits - 1
  const values = []
  for (let offset = 0; values.length < length; offset += 8) {
    let high = longs.readUInt32BE(offset)
    let low = longs.readUInt32BE(offset + 4)
    for (let left = valuesPerLong(bits); left > 0 && values.length < length; left--) {
      values.push(low & mask)
      low = (low >>> bits) | (high << (32 - bits))
      high >>>= bits
    }
  }
  return values
}

export function pack(values, bits) {
  const perLong = valuesPerLong(bits)
  const longs = Buffer.alloc(8 * longCount(values.length, bits))
  for (let index = 0; index < longs.length / 8; index++) {
    const group = values.slice(index * perLong, (index + 1) * perLong)
    const long = group.reduceRight((packed, value) => (packed << BigInt(bits)) | BigInt(value), 0n)
    longs.writeBigUInt64BE(long, 8 * index)
  }
  return longs
}

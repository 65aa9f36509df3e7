// Writes small worlds and schematics, as the game and WorldEdit save them.
import zlib from 'node:zlib'
import nbt from 'prismarine-nbt'
import { pack } from './relay/sections.js'

const SECTOR = 4096

export const compounds = (items) => nbt.list(nbt.comp(items))
export const gzipped = (fields) => zlib.gzipSync(nbt.writeUncompressed(nbt.comp(fields)))

/** `name[key=value]` as an entry of a palette. */
function paletteEntry(block) {
  const [name, properties = ''] = block.replace(']', '').split('[')
  const pairs = properties.split(',').filter(Boolean)
  const values = pairs.map((pair) => pair.split('=')).map(([key, it]) => [key, nbt.string(it)])
  return { Name: nbt.string(`minecraft:${name}`), Properties: nbt.comp(Object.fromEntries(values)) }
}

/** The palette and the data of the section from `bottom` up. `blockAt(x, y, z)` names each block. */
export function blockStates(bottom, blockAt) {
  const blocks = Array.from({ length: 4096 }, (_, cell) =>
    blockAt(cell & 15, bottom + (cell >> 8), (cell >> 4) & 15),
  )
  const palette = [...new Set(blocks)]
  const indices = blocks.map((block) => palette.indexOf(block))
  const bytes = pack(indices, Math.max(4, Math.ceil(Math.log2(palette.length))))
  const longs = Array.from({ length: bytes.length / 8 }, (_, at) => bytes.readBigInt64BE(8 * at))
  return { palette: compounds(palette.map(paletteEntry)), data: nbt.longArray(longs) }
}

/** A chunk as 1.18 and later save it, with blocks from y = -64 to 31. `more` adds keys. */
export function chunkOf(blockAt, more = {}) {
  const section = (_, index) => ({
    Y: nbt.byte(index - 4),
    block_states: nbt.comp(blockStates(16 * (index - 4), blockAt)),
  })
  const lightOnly = { Y: nbt.byte(-5) }
  const sections = compounds([lightOnly, ...Array.from({ length: 6 }, section)])
  return { DataVersion: nbt.int(3465), Status: nbt.string('minecraft:full'), sections, ...more }
}

/** The region at 0, 0. Each chunk is its x, its z, and its NBT's fields or else its packed bytes. */
export function region(chunks) {
  const parts = [Buffer.alloc(2 * SECTOR)]
  let sector = 2
  for (const [x, z, chunk] of chunks) {
    const isPacked = Buffer.isBuffer(chunk)
    const data = isPacked ? chunk : zlib.deflateSync(nbt.writeUncompressed(nbt.comp(chunk)))
    const sectors = Math.ceil((data.length + 5) / SECTOR)
    const part = Buffer.alloc(sectors * SECTOR)
    part.writeUInt32BE(data.length + 1)
    part.writeUInt8(2, 4)
    data.copy(part, 5)
    parts[0].writeUInt32BE((sector << 8) | sectors, 4 * (32 * z + x))
    parts.push(part)
    sector += sectors
  }
  return Buffer.concat(parts)
}

export function levelDat(x, y, z) {
  return gzipped({ Data: nbt.comp({ SpawnX: nbt.int(x), SpawnY: nbt.int(y), SpawnZ: nbt.int(z) }) })
}

export const groundOf = (block) => (x, y) => (y < 16 ? block : 'air')

/** The files of a world of `side` by `side` chunks: solid up to y = 15, with the spawn on top. */
export function anvilWorld(folder, block, side = 1) {
  const chunk = zlib.deflateSync(nbt.writeUncompressed(nbt.comp(chunkOf(groundOf(block)))))
  const place = (_, index) => [index % side, Math.floor(index / side), chunk]
  return {
    [`${folder}/region/r.0.0.mca`]: region(Array.from({ length: side * side }, place)),
    [`${folder}/level.dat`]: levelDat(8, 16, 8),
  }
}

/** A `.schem` of the third version, with fewer than 128 kinds of block. */
export function schematic([width, height, length], blockAt, { offset, entities = [] } = {}) {
  const blocks = Array.from({ length: width * height * length }, (_, at) =>
    blockAt(at % width, Math.floor(at / width / length), Math.floor(at / width) % length),
  )
  const palette = [...new Set(blocks)]
  const numbered = palette.map((block, index) => [`minecraft:${block}`, nbt.int(index)])
  const entity = ([place, fields]) => ({ Pos: nbt.intArray(place), Data: nbt.comp(fields) })
  const Schematic = nbt.comp({
    Version: nbt.int(3),
    DataVersion: nbt.int(4671),
    Width: nbt.short(width),
    Height: nbt.short(height),
    Length: nbt.short(length),
    Offset: nbt.intArray(offset ?? [0, 0, 0]),
    Blocks: nbt.comp({
      Palette: nbt.comp(Object.fromEntries(numbered)),
      Data: nbt.byteArray(blocks.map((block) => palette.indexOf(block))),
      BlockEntities: compounds(entities.map(entity)),
    }),
  })
  return gzipped({ Schematic })
}

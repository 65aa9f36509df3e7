// Reads a chunk's sections as the game does, and throws where the game would go wrong.
import { Reader } from './reader.js'

const BLOCKS = { what: 'block', size: 4096, leastBits: 4, mostPaletteBits: 8 }
const BIOMES = { what: 'biome', size: 64, leastBits: 1, mostPaletteBits: 3 }

/**
 * Returns the blocks of each section. `format` has the number of `sections` and `biomes`, the
 * block `states`, and whether this version `hasLengths` before long arrays and `hasFluidCount`.
 */
export function readSections(bytes, format) {
  const reader = new Reader(bytes)
  const sections = Array.from({ length: format.sections }, () => readSection(reader, format))
  if (reader.remaining > 0) throw new Error(`it has ${reader.remaining} spare byte(s)`)
  return sections
}

function readSection(reader, format) {
  const blockCount = reader.short()
  const fluidCount = format.hasFluidCount ? reader.short() : undefined
  const blocks = new Container(reader, BLOCKS, format.states.count, format)
  new Container(reader, BIOMES, format.biomes, format).tally()

  let fluids = 0
  for (const [state, count] of blocks.tally()) {
    const { isAir, holdsFluid } = format.states.get(state)
    if (!isAir && blockCount === 0) throw new Error('a section with blocks has a block count of 0')
    if (holdsFluid) fluids += count
  }
  if (format.hasFluidCount && fluidCount !== fluids)
    throw new Error(`a section with ${fluids} fluid block(s) has a fluid count of ${fluidCount}`)
  return blocks
}

/** A paletted container. */
class Container {
  constructor(reader, kind, idCount, { hasLengths }) {
    this.kind = kind
    this.idCount = idCount
    this.bits = reader.byte()
    const isDirect = this.bits > kind.mostPaletteBits
    const assumed = isDirect ? Math.ceil(Math.log2(idCount)) : Math.max(this.bits, kind.leastBits)
    if (this.bits !== 0 && this.bits !== assumed)
      throw new Error(`${kind.what}s are ${this.bits} bits wide, and the game assumes ${assumed}`)
    if (!isDirect) {
      const length = this.bits === 0 ? 1 : reader.varInt()
      if (length > 2 ** this.bits) throw new Error(`a ${kind.what} palette is too long`)
      this.palette = Array.from({ length }, () => reader.varInt())
    }

    this.perLong = Math.floor(64 / this.bits)
    const longs = Math.ceil(kind.size / this.perLong)
    if (hasLengths && reader.varInt() !== longs) throw new Error('a long array has a wrong length')
    this.longs = reader.bytes(8 * longs)
  }

  get(index) {
    if (this.bits === 0) return this.palette[0]
    const offset = 8 * Math.floor(index / this.perLong)
    const shift = this.bits * (index % this.perLong)
    const high = this.longs.readUInt32BE(offset)
    const low = this.longs.readUInt32BE(offset + 4)
    const fromHigh = shift === 0 ? 0 : high << (32 - shift)
    const shifted = shift >= 32 ? high >>> (shift - 32) : (low >>> shift) | fromHigh
    const value = shifted & ((1 << this.bits) - 1)
    return this.palette ? this.palette[value] : value
  }

  /** How often each id occurs. */
  tally() {
    const counts = new Map()
    if (this.bits === 0) counts.set(this.get(0), this.kind.size)
    for (let index = 0; this.bits !== 0 && index < this.kind.size; index++) {
      const id = this.get(index)
      counts.set(id, (counts.get(id) ?? 0) + 1)
    }
    for (const id of counts.keys()) {
      if (!(id >= 0 && id < this.idCount)) throw new Error(`no ${this.kind.what} has the id ${id}`)
    }
    return counts
  }
}

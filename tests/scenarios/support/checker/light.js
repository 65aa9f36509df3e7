const ARRAYS = 'each section in a mask of light has an array of 2,048 bytes'
const HEIGHTMAP = "a chunk's heightmap has a height for each column"

const ARRAY_BYTES = 2048
/** Light reaches one section below the overworld, and one above it. */
const SECTIONS = 26
const LOWEST_Y = -80
/** 256 heights of nine bits, seven to a long. */
const HEIGHTMAP_LONGS = 37

const KINDS = [
  ['skyLight', 'skyLightMask', 'emptySkyLightMask'],
  ['blockLight', 'blockLightMask', 'emptyBlockLightMask'],
]
const DARK = Buffer.alloc(ARRAY_BYTES)

const toBigInt = (long) => (BigInt(long[0]) << 32n) | BigInt(long[1] >>> 0)
const hasBit = (mask, section) => mask.length > 0 && (mask[0][1] >>> section) & 1

/** The light and the rain that the game would draw from what it was sent. It lights nothing itself. */
class Light {
  columns = new Map()

  #column({ x, z }) {
    return this.columns.get(`${x >> 4},${z >> 4}`)
  }

  /** Sky light that was not sent is full, and block light that was not sent is none. */
  at(place) {
    const column = this.#column(place)
    const cell = ((place.y & 15) << 8) | ((place.z & 15) << 4) | (place.x & 15)
    const level = (kind, missing) => {
      const bytes = column[kind][(place.y - LOWEST_Y) >> 4]
      return bytes ? (bytes[cell >> 1] >> (4 * (cell & 1))) & 15 : missing
    }
    return column && { sky: level('skyLight', 15), block: level('blockLight', 0) }
  }

  /** The lowest y that rain reaches, as the chunk said when it came. */
  rainStopsAt(place) {
    const index = ((place.z & 15) << 4) | (place.x & 15)
    const long = toBigInt(this.#column(place).heights[Math.floor(index / 7)])
    return Number((long >> BigInt(9 * (index % 7))) & 511n) + LOWEST_Y + 16
  }
}

export function watchLight(checker) {
  const light = new Light()
  const apply = (column, packet) => {
    for (const [kind, mask, emptyMask] of KINDS) {
      const arrays = [...packet[kind]]
      for (let section = 0; section < SECTIONS; section++) {
        if (hasBit(packet[mask], section)) {
          const array = arrays.shift()
          if (array?.length !== ARRAY_BYTES) return checker.fail(ARRAYS, `${kind} ${section}`)
          column[kind][section] = Buffer.from(array)
        } else if (hasBit(packet[emptyMask], section)) column[kind][section] = DARK
      }
      if (arrays.length) return checker.fail(ARRAYS, `${kind} has an array to spare`)
    }
  }

  checker.received.on('map_chunk', (packet) => {
    const heights = checker.isLegacy
      ? packet.heightmaps.value.MOTION_BLOCKING?.value
      : packet.heightmaps.find(({ type }) => type === 'motion_blocking')?.data
    if (heights && heights.length !== HEIGHTMAP_LONGS)
      checker.fail(HEIGHTMAP, `it has ${heights.length} longs`)
    const column = { skyLight: [], blockLight: [], heights }
    light.columns.set(`${packet.x},${packet.z}`, column)
    apply(column, packet)
  })
  checker.received.on('update_light', (packet) => {
    const column = light.columns.get(`${packet.chunkX},${packet.chunkZ}`)
    apply(column ?? { skyLight: [], blockLight: [] }, packet)
  })
  checker.received.on('unload_chunk', (it) => light.columns.delete(`${it.chunkX},${it.chunkZ}`))
  return light
}

import { createHash } from 'node:crypto'
import { blockStates } from './blocks.js'
import { readSections } from './sections.js'

const CENTRE = 'a chunk is sent within range of the last centre'
const SECTIONS = "a chunk's sections are as the game reads them"
const IDS = 'every id exists'

/** Most chunks of a test are alike, and every client gets them, so each is read once. */
const alreadyRead = new Map()

export const placeKey = ({ x, y, z }) => `${x},${y},${z}`

/** The chunks that the game would be keeping. */
class Chunks {
  centre = { x: 0, z: 0 }
  viewDistance = 2
  minY = 0
  columns = new Map()

  constructor(states) {
    this.states = states
  }

  isInRange(x, z) {
    const distance = Math.max(Math.abs(x - this.centre.x), Math.abs(z - this.centre.z))
    return distance <= Math.max(2, this.viewDistance) + 3
  }

  columnAt(position) {
    const x = Math.floor(position.x / 16)
    const z = Math.floor(position.z / 16)
    return this.isInRange(x, z) ? this.columns.get(`${x},${z}`) : undefined
  }

  /** The block that the server last said was there. */
  blockAt(place) {
    const column = this.columnAt(place)
    const section = column?.sections[(place.y - this.minY) >> 4]
    if (!section) return undefined
    const index = ((place.y & 15) << 8) | ((place.z & 15) << 4) | (place.x & 15)
    return this.states.get(column.changes.get(placeKey(place)) ?? section.get(index))
  }
}

/** Also emits `block` on the checker, with the place and the block, for each block update. */
export function watchChunks(checker, { registries }) {
  const { received } = checker
  const states = blockStates(checker.data)
  const chunks = new Chunks(states)
  let format

  checker.on('world', (packet) => {
    const { min_y: minY, height } = registries.dimensionType(packet) ?? {}
    Object.assign(chunks, { minY, centre: { x: 0, z: 0 }, columns: new Map() })
    format = {
      states,
      sections: height / 16,
      biomes: registries.list('worldgen/biome').length,
      hasLengths: checker.isLegacy,
      hasFluidCount: checker.data.version['>=']('26.1'),
    }
  })
  received.on('update_view_position', ({ chunkX: x, chunkZ: z }) => (chunks.centre = { x, z }))
  for (const kind of ['login', 'update_view_distance']) {
    received.on(kind, ({ viewDistance }) => {
      chunks.viewDistance = viewDistance
      for (const [key, { x, z }] of chunks.columns)
        if (!chunks.isInRange(x, z)) chunks.columns.delete(key)
    })
  }

  received.on('map_chunk', ({ x, z, chunkData }) => {
    const { centre, viewDistance } = chunks
    if (!chunks.isInRange(x, z)) {
      const view = `the centre is ${centre.x},${centre.z} and the view distance ${viewDistance}`
      return checker.fail(CENTRE, `the game discards chunk ${x},${z}, as ${view}`)
    }
    try {
      const sections = readOnce(checker.version, chunkData, format)
      chunks.columns.set(`${x},${z}`, { x, z, sections, changes: new Map() })
    } catch (error) {
      checker.fail(SECTIONS, `in chunk ${x},${z}, ${error.message}`)
    }
  })
  received.on('unload_chunk', ({ chunkX, chunkZ }) => chunks.columns.delete(`${chunkX},${chunkZ}`))

  const change = (place, state) => {
    if (state < 0 || state >= states.count) return checker.fail(IDS, `block state ${state}`)
    chunks.columnAt(place)?.changes.set(placeKey(place), state)
    checker.emit('block', place, states.get(state))
  }
  received.on('block_change', ({ location, type }) => change(location, type))
  received.on('multi_block_change', ({ chunkCoordinates: section, records }) => {
    for (const record of records) {
      const x = 16 * section.x + ((record >> 8) & 15)
      const z = 16 * section.z + ((record >> 4) & 15)
      change({ x, y: 16 * section.y + (record & 15), z }, record >>> 12)
    }
  })
  return chunks
}

function readOnce(version, bytes, format) {
  const digest = createHash('sha1').update(bytes).digest('base64')
  const key = `${version} ${format.sections} ${format.biomes} ${digest}`
  if (!alreadyRead.has(key)) alreadyRead.set(key, readSections(bytes, format))
  return alreadyRead.get(key)
}

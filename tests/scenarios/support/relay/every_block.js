import minecraftData from 'minecraft-data'
import prismarineBlock from 'prismarine-block'
import nbt from 'prismarine-nbt'
import { anvilWorld, region } from '../anvil.js'
import { LEGACY } from '../versions.js'
import { pack } from './sections.js'

const SECTION_BLOCKS = 4096

const STATES_PER_SECTION = 4096
const PALETTE_BITS = 12

/** Where the run of states begins: well above the player, who stands at y = 16. */
export const FIRST_Y = 32

const Block = prismarineBlock(LEGACY)
export const STATE_COUNT = minecraftData(LEGACY).blocksArray.at(-1).maxStateId + 1

/** The place of a 1.20.1 block state in the world below. */
export const placeOf = (state) => ({
  x: state & 15,
  y: FIRST_Y + 16 * Math.floor(state / STATES_PER_SECTION) + ((state % STATES_PER_SECTION) >> 8),
  z: (state >> 4) & 15,
})

export const defaultState = (block) => minecraftData(LEGACY).blocksByName[block].defaultState

/**
 * The files of a one-chunk world that holds every block state of 1.20.1, in order.
 * Each of `blockEntities` has an `id`, the `block` whose default state it goes on, and its `tag`.
 */
export function everyBlockWorld(folder, blockEntities) {
  const sections = Array.from({ length: 24 }, (_, index) => section(index - 4))
  const chunk = {
    sections: nbt.list(nbt.comp(sections)),
    block_entities: nbt.list(nbt.comp(blockEntities.map(blockEntity))),
  }
  return { ...anvilWorld(folder, 'stone'), [`${folder}/region/r.0.0.mca`]: region([[0, 0, chunk]]) }
}

function section(y) {
  const first = (y - FIRST_Y / 16) * STATES_PER_SECTION
  const isInRun = first >= 0 && first < STATE_COUNT
  return {
    Y: nbt.byte(y),
    block_states: nbt.comp(isInRun ? runOfStates(first) : filled(y <= 0 ? 'stone' : 'air')),
    biomes: nbt.comp({ palette: nbt.list(nbt.string(['minecraft:plains'])) }),
  }
}

function filled(block) {
  return { palette: nbt.list(nbt.comp([paletteEntry(defaultState(block))])) }
}

function runOfStates(first) {
  const length = Math.min(STATES_PER_SECTION, STATE_COUNT - first)
  const palette = Array.from({ length }, (_, index) => paletteEntry(first + index))
  const indices = Array.from({ length: SECTION_BLOCKS }, (_, index) => index % length)
  const bytes = pack(indices, PALETTE_BITS)
  const longs = Array.from({ length: bytes.length / 8 }, (_, at) => bytes.readBigInt64BE(8 * at))
  return { palette: nbt.list(nbt.comp(palette)), data: nbt.longArray(longs) }
}

function paletteEntry(state) {
  const block = Block.fromStateId(state, 0)
  const properties = Object.entries(block.getProperties())
  const asStrings = properties.map(([name, value]) => [name, nbt.string(String(value))])
  return {
    Name: nbt.string(`minecraft:${block.name}`),
    Properties: nbt.comp(Object.fromEntries(asStrings)),
  }
}

function blockEntity({ id, block, tag }) {
  const { x, y, z } = placeOf(defaultState(block))
  return { id: nbt.string(`minecraft:${id}`), x: nbt.int(x), y: nbt.int(y), z: nbt.int(z), ...tag }
}

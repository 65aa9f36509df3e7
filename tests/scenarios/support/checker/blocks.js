import prismarineBlock from 'prismarine-block'

const ALWAYS_WET = ['water', 'lava', 'bubble_column', 'kelp', 'kelp_plant']
const SEAGRASS = ['seagrass', 'tall_seagrass']

const tables = new Map()

/** What the rules need to know of each block state of a version. */
export function blockStates(data) {
  const version = data.version.minecraftVersion
  if (!tables.has(version)) tables.set(version, new BlockStates(data))
  return tables.get(version)
}

class BlockStates {
  #Block
  #known = new Map()

  constructor(data) {
    this.#Block = prismarineBlock(data.version.minecraftVersion)
    this.count = data.blocksArray.at(-1).maxStateId + 1
  }

  /** A block of prismarine-block, with `isAir` and `holdsFluid`. */
  get(state) {
    if (!this.#known.has(state)) {
      const block = this.#Block.fromStateId(state, 0)
      block.isAir = /^(cave_|void_)?air$/.test(block.name)
      block.holdsFluid =
        [...ALWAYS_WET, ...SEAGRASS].includes(block.name) || block.getProperties().waterlogged
      this.#known.set(state, block)
    }
    return this.#known.get(state)
  }
}

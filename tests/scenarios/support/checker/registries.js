import nbt from 'prismarine-nbt'
import { corePack } from '../habits/known_packs.js'
import { dimensionFault } from './dimension_type.js'
import { BUILT_IN_TAGS, tagsNamedBy } from './required_tags.js'

const COMPLETE = 'every synchronized registry and entry is sent'
const KNOWN_PACK = 'an entry has NBT unless the client accepted its pack'
const REFERENCES = 'every tag that the game refers to is sent'
const MEMBERS = "a tag's members exist"
const DIMENSION = 'the dimension type is whole'

const FLUIDS = 5

const bare = (name) => name.replace(/^minecraft:/, '')

/** The synchronized registries, by their names without a namespace. */
class Registries extends Map {
  /** A list of `name` and `element`, by id. */
  list(registry) {
    return this.get(registry) ?? []
  }

  /** The type of the dimension in a join or respawn packet. */
  dimensionType(packet) {
    const types = this.list('dimension_type')
    const name = packet.worldType ?? packet.dimension
    return (types[packet.worldState?.dimension] ?? types.find((it) => it.name === name))?.element
  }
}

export function watchRegistries(checker) {
  const registries = new Registries()
  if (checker.isLegacy) readCodec(checker, registries)
  else readConfiguration(checker, registries)
  for (const kind of ['login', 'respawn']) {
    checker.received.on(kind, (packet) => {
      if (!registries.dimensionType(packet)) checker.fail(DIMENSION, `${kind} names an unknown one`)
    })
  }
  return registries
}

function readCodec(checker, registries) {
  checker.received.on('login', ({ dimensionCodec }) => {
    for (const [name, { value: entries }] of Object.entries(nbt.simplify(dimensionCodec))) {
      const byId = entries.toSorted((a, b) => a.id - b.id)
      registries.set(bare(name), byId)
    }
  })
}

function readConfiguration(checker, registries) {
  const core = corePack(checker.version)
  const tags = new Map()
  let hasCorePack = false
  checker.sent.on('select_known_packs', ({ packs }) => (hasCorePack = packs.length > 0))

  checker.received.on('registry_data', ({ id, entries }) => {
    const read = ({ key, value }) => {
      const known = hasCorePack ? core.get(id)?.get(key) : undefined
      if (!value && !known) checker.fail(KNOWN_PACK, `${key} of ${id} has none`)
      return { name: key, element: nbt.simplify(value ?? known ?? nbt.comp({})) }
    }
    registries.set(bare(id), [...registries.list(bare(id)), ...entries.map(read)])
  })
  checker.received.on('tags', (packet) => {
    for (const { tagType, tags: sent } of packet.tags) {
      const byName = new Map(sent.map(({ tagName, entries }) => [bare(tagName), entries]))
      tags.set(bare(tagType), byName)
    }
  })
  checker.received.on('finish_configuration', () => {
    checkEntries(checker, registries, core)
    checkDimensionTypes(checker, registries)
    checkReferences(checker, registries, tags)
    checkMembers(checker, registries, tags)
  })
}

/** The entries of the core pack refer to each other, and default item components to them. */
function checkEntries(checker, registries, core) {
  for (const [id, known] of core) {
    const names = registries.list(bare(id)).map(({ name }) => name)
    const missing = [...known.keys()].filter((name) => !names.includes(name))
    // Nothing refers to a dimension type.
    const isComplete = id === 'minecraft:dimension_type' ? names.length > 0 : missing.length === 0
    if (!isComplete) checker.fail(COMPLETE, `${id} lacks ${missing.join(', ')}`)
    if (new Set(names).size < names.length) checker.fail(COMPLETE, `${id} has an entry twice`)
  }
}

function checkDimensionTypes(checker, registries) {
  const clocks = registries.get('world_clock')?.map(({ name }) => name)
  for (const { name, element } of registries.list('dimension_type')) {
    const fault = dimensionFault(element, clocks)
    if (fault) checker.fail(DIMENSION, `${name} ${fault}`)
  }
}

function checkReferences(checker, registries, tags) {
  const elements = [...registries.values()].flat().map(({ element }) => element)
  for (const [registry, tag] of [...BUILT_IN_TAGS, ...elements.flatMap(tagsNamedBy)]) {
    if (!tags.get(registry)?.has(bare(tag))) checker.fail(REFERENCES, `${registry} lacks #${tag}`)
  }
}

function checkMembers(checker, registries, tags) {
  const { blocksArray, itemsArray, entitiesArray } = checker.data
  const builtIn = {
    block: blocksArray.length,
    item: itemsArray.length,
    entity_type: entitiesArray.length,
    fluid: FLUIDS,
  }
  for (const [registry, byName] of tags) {
    const size = builtIn[registry] ?? registries.get(registry)?.length ?? Infinity
    for (const [tag, members] of byName) {
      const stray = members.find((id) => id < 0 || id >= size)
      if (stray !== undefined) checker.fail(MEMBERS, `#${tag} of ${registry} has the id ${stray}`)
    }
  }
}

import nbt from 'prismarine-nbt'
import { demand } from './breach.js'
import { baseEntries, entryNames } from './core_pack.js'
import { BASE, IdList, release, withoutNamespace } from './releases.js'

const DIMENSION_TYPE_KEYS = `
  has_skylight has_ceiling has_ender_dragon_fight coordinate_scale min_y height logical_height
  infiniburn ambient_light monster_spawn_light_level monster_spawn_block_light_limit`

/** The keys of a dimension type that may name a tag, and the registry of that tag. */
const DIMENSION_TYPE_TAGS = { infiniburn: 'block', timelines: 'timeline' }

/**
 * The registries and tags that one client has been sent.
 * mineflayer gets a registry with its newer entries in place, so the ids in it need no mapping.
 */
export class Registries {
  #release
  #corePack
  #lists = new Map()
  #tags = new Set()
  #dimensionTypes = []

  constructor(spoken) {
    this.#release = spoken
    this.#corePack = entryNames(spoken)
  }

  /** The `IdList` of a registry that was sent, or that is built into the game. */
  ids(registry) {
    const list = this.#lists.get(registry) ?? this.#release.ids[registry]
    demand(list, `the registry ${registry} has not been sent`)
    return list
  }

  dimensionType(id) {
    demand(id in this.#dimensionTypes, `no dimension type with the id ${id} was defined`)
    return this.#dimensionTypes[id]
  }

  /** Takes a `registry_data` packet, and returns the one for 26.1, if that has the registry. */
  add({ id, entries }) {
    const registry = withoutNamespace(id)
    const known = this.#corePack.get(registry)
    demand(known, `there is no registry named ${id}`)
    demand(!this.#lists.has(registry), `${id} is sent twice`)
    const names = entries.map(({ key }) => withoutNamespace(key))
    demand(new Set(names).size === names.length, `${id} has an entry twice`)
    for (const { key, value } of entries) {
      demand(value || known.includes(withoutNamespace(key)), `${key} in ${id} needs NBT`)
    }
    this.#lists.set(registry, new IdList(this.#release.name, registry, names))
    if (registry === 'dimension_type') this.#defineDimensionTypes(entries)

    const older = baseEntries().get(registry)
    return older && { id, entries: entries.map((entry) => knownTo26_1(entry, older)) }
  }

  /** Takes a `tags` packet, and returns the one for 26.1. */
  addTags(packet) {
    const older = packet.tags.flatMap(({ tagType, tags }) => {
      const registry = withoutNamespace(tagType)
      const list = this.ids(registry)
      const olderList = release(BASE).ids[registry]
      const olderTags = tags.map(({ tagName, entries }) => {
        this.#tags.add(`${registry}#${withoutNamespace(tagName)}`)
        const members = entries.map((id) => list.name(id))
        if (!olderList) return { tagName, entries }
        const shared = members.filter((name) => olderList.has(name))
        return { tagName, entries: shared.map((name) => olderList.id(name)) }
      })
      return olderList || baseEntries().has(registry) ? [{ tagType, tags: olderTags }] : []
    })
    return { tags: older }
  }

  /** The game loads them all when the configuration ends, and crashes on a missing reference. */
  checkComplete() {
    for (const [registry, known] of this.#corePack) {
      const list = this.ids(registry)
      demand(list.names.length > 0, `the registry ${registry} is empty`)
      // Nothing in the core pack refers to a dimension type.
      if (registry === 'dimension_type') continue
      const missing = known.filter((name) => !list.has(name))
      demand(missing.length === 0, `the registry ${registry} lacks ${missing.join(', ')}`)
    }
    for (const type of this.#dimensionTypes) this.#checkDimensionType(type)
  }

  #defineDimensionTypes(entries) {
    this.#dimensionTypes = entries.map(({ key, value }) => {
      const vanilla = () =>
        baseEntries()
          .get('dimension_type')
          .find((it) => it.key === key)
      return nbt.simplify(value ?? vanilla().value)
    })
  }

  #checkDimensionType(type) {
    for (const key of DIMENSION_TYPE_KEYS.trim().split(/\s+/)) {
      demand(key in type, `a dimension type lacks ${key}`)
    }
    for (const [key, registry] of Object.entries(DIMENSION_TYPE_TAGS)) {
      if (!type[key]?.startsWith?.('#')) continue
      const tag = `${registry}#${withoutNamespace(type[key].slice(1))}`
      demand(this.#tags.has(tag), `a dimension type names ${type[key]}, which was not sent`)
    }
  }
}

/** An entry that is newer than 26.1 borrows the NBT of another, as that pack cannot supply it. */
function knownTo26_1({ key, value }, older) {
  const isOlder = older.some((entry) => withoutNamespace(entry.key) === withoutNamespace(key))
  return { key, value: value ?? (isOlder ? undefined : older[0].value) }
}

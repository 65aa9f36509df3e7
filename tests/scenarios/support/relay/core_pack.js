// The registries in the game's own data pack, whose entries a server may send without NBT.
import minecraftData from 'minecraft-data'
import { BASE, withoutNamespace } from './releases.js'

const words = (text) => text.trim().split(/\s+/)

const ADDED_IN_26_2 = {
  'worldgen/biome': ['sulfur_caves'],
  damage_type: ['sulfur_cube_hot'],
  jukebox_song: ['bounce'],
  sulfur_cube_archetype: words(`
    bouncy explosive fast_flat fast_sliding high_resistance hot light regular slow_bouncy slow_flat
    slow_sliding sticky`),
}

const ADDED_IN_26_3 = {
  'worldgen/biome': ['dappled_forest'],
  block_transformer: ['axe', 'hoe', 'shovel'],
  decorated_pot_pattern: words(`
    angler archer arms_up blade brewer burn danger explorer flow friend guster heart heartbreak
    howl miner mourner plenty prize scrape sheaf shelter skull snort`),
  'worldgen/block_state_provider': words(`
    cave_vines_body cave_vines_head flower_flower_forest flower_meadow flower_plain
    mangrove_propagule podzol_beneath_tree soil_beneath_tree`),
}

const ADDITIONS = { 26.2: [ADDED_IN_26_2], 26.3: [ADDED_IN_26_2, ADDED_IN_26_3] }

/** The entries of 26.1, each with a `key` and NBT as its `value`, by the name of their registry. */
export function baseEntries() {
  const registries = Object.values(minecraftData(BASE).loginPacket.dimensionCodec)
  return new Map(registries.map(({ id, entries }) => [withoutNamespace(id), entries]))
}

/** The names of a release's entries, by the name of their registry. None has a namespace. */
export function entryNames(release) {
  const names = new Map()
  const add = (registry, more) => names.set(registry, [...(names.get(registry) ?? []), ...more])
  for (const [registry, entries] of baseEntries()) {
    const keys = entries.map((entry) => entry.key)
    add(registry, keys.map(withoutNamespace))
  }
  for (const [registry, more] of ADDITIONS[release.name].flatMap(Object.entries)) {
    add(registry, more)
  }
  return names
}

// What the game shows of an item: from its NBT at 1.20.1, and from its components after that.
import nbt from 'prismarine-nbt'
import { words } from './text.js'

const tag = (item) => (item.nbt ? nbt.simplify(item.nbt) : {})
const component = (item, type) => item.componentMap.get(type)?.data

/** An item's name and lore, a line each. */
export function tooltip(item) {
  return [item.customName, ...(item.customLore ?? [])].filter(Boolean).map(words).join('\n')
}

/** The colour of leather armor. */
export function dye(item) {
  if (!item) return undefined
  return item.componentMap ? component(item, 'dyed_color') : tag(item).display?.color
}

/** The names of a trim's `material` and `pattern`, by the registries that `viewer` was sent. */
export function trim(viewer, item) {
  if (!item) return undefined
  if (!item.componentMap) return tag(item).Trim
  const ids = component(item, 'trim')
  if (!ids) return undefined
  return {
    material: viewer.registries.get('minecraft:trim_material')[ids.material.materialId],
    pattern: viewer.registries.get('minecraft:trim_pattern')[ids.pattern.patternId],
  }
}

export function glints(item) {
  if (!item.componentMap) return tag(item).Enchantments?.length > 0
  const isEnchanted = component(item, 'enchantments')?.enchantments.length > 0
  return component(item, 'enchantment_glint_override') ?? isEnchanted
}

/** An item's enchantments, each as a `name` with no namespace and a level, `lvl`. */
export function enchantments(viewer, item) {
  if (!item) return []
  const entry = (id, lvl) => ({ name: id?.replace('minecraft:', ''), lvl })
  if (!item.componentMap) return (tag(item).Enchantments ?? []).map((it) => entry(it.id, it.lvl))
  const names = viewer.registries.get('minecraft:enchantment')
  const listed = component(item, 'enchantments')?.enchantments ?? []
  return listed.map(({ id, level }) => entry(names[id], level))
}

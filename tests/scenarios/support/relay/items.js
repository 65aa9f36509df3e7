import { demand } from './breach.js'

/** The components whose layout is known to be the same in 26.1, 26.2 and 26.3. */
const UNCHANGED = `
  custom_data max_stack_size max_damage damage unbreakable custom_name item_name item_model lore
  rarity enchantments stored_enchantments custom_model_data tooltip_display repair_cost
  enchantment_glint_override dyed_color trim fireworks firework_explosion profile`
  .trim()
  .split(/\s+/)

const MAX_LIST_LENGTH = 256
const MAX_LEVEL = 255

const RULES = {
  lore: (lines) => demand(lines.length <= MAX_LIST_LENGTH, `a lore has ${lines.length} lines`),
  fireworks: ({ explosions: { length } }) =>
    demand(length <= MAX_LIST_LENGTH, `a firework has ${length} explosions`),
  enchantments: checkEnchantments,
  stored_enchantments: checkEnchantments,
  trim({ material, pattern }, registries) {
    // These also refuse a material that is defined inline, whose layout changed in 26.3.
    registries.ids('trim_material').name(material.materialId)
    registries.ids('trim_pattern').name(pattern.patternId)
  },
}

/** Checks the components of every item in a decoded packet. */
export function checkItems(name, packet, registries) {
  for (const item of itemsIn(name, packet)) {
    for (const { type, data } of item.components ?? []) {
      demand(UNCHANGED.includes(type), `the relay does not know the layout of ${type}`)
      RULES[type]?.(data, registries)
    }
  }
}

function itemsIn(name, packet) {
  switch (name) {
    case 'window_items':
      return [...packet.items, packet.carriedItem]
    case 'set_slot':
      return [packet.item]
    case 'set_cursor_item':
    case 'set_player_inventory':
      return [packet.contents]
    case 'entity_equipment':
      return packet.equipments.map(({ item }) => item)
    case 'entity_metadata':
      return packet.metadata.filter(({ type }) => type === 'item_stack').map(({ value }) => value)
    case 'world_particles':
      return packet.particle.type === 'item' ? [packet.particle.data] : []
    default:
      return []
  }
}

function checkEnchantments({ enchantments }, registries) {
  for (const { id, level } of enchantments) {
    const name = registries.ids('enchantment').name(id)
    demand(level >= 0 && level <= MAX_LEVEL, `${name} has the level ${level}`)
  }
}

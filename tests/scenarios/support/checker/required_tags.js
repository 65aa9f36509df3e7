// The tags that the game looks up while it loads, each as a registry and a name.

const TIERS = ['wooden', 'stone', 'copper', 'iron', 'gold', 'diamond', 'netherite']
const ARMORS = ['leather', 'chain', 'copper', 'iron', 'gold', 'diamond', 'netherite', 'wolf']
const PATTERNS = `bordure_indented creeper field_masoned flow flower globe guster mojang piglin
  skull`.split(/\s+/)

const NAMED_BY_ITEMS = {
  banner_pattern: PATTERNS.map((pattern) => `pattern_item/${pattern}`),
  block: [
    ...['axe', 'hoe', 'pickaxe', 'shovel'].map((tool) => `mineable/${tool}`),
    ...TIERS.map((tier) => `incorrect_for_${tier}_tool`),
    'sword_efficient',
    'sword_instantly_mines',
  ],
  damage_type: ['bypasses_shield', 'is_explosion', 'is_fire'],
  entity_type: [
    'can_equip_harness',
    'can_equip_saddle',
    'can_wear_horse_armor',
    'can_wear_nautilus_armor',
  ],
  item: [
    ...TIERS.map((tier) => `${tier}_tool_materials`),
    ...ARMORS.map((armor) => `repairs_${armor}_armor`),
    'repairs_turtle_helmet',
  ],
}

/** Without these a player can neither climb nor swim. */
const NAMED_BY_MOVEMENT = { block: ['climbable'], fluid: ['water', 'lava'] }

export const BUILT_IN_TAGS = [NAMED_BY_ITEMS, NAMED_BY_MOVEMENT]
  .flatMap(Object.entries)
  .flatMap(([registry, tags]) => tags.map((tag) => [registry, tag]))

/** The registry of the tag that each key of registry data may hold. */
const REGISTRY_BY_KEY = {
  blocks: 'block',
  dialogs: 'dialog',
  exclusive_set: 'enchantment',
  immune_blocks: 'block',
  infiniburn: 'block',
  items: 'item',
  primary_items: 'item',
  supported_items: 'item',
  timelines: 'timeline',
  type: 'entity_type',
}

/** The tags that one registry entry refers to, at any depth. */
export function tagsNamedBy(element) {
  return Object.entries(element).flatMap(([key, value]) => {
    if (typeof value === 'object') return tagsNamedBy(value)
    const isTag = key in REGISTRY_BY_KEY && String(value).startsWith('#')
    return isTag ? [[REGISTRY_BY_KEY[key], value.slice(1)]] : []
  })
}

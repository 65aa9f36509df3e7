const REQUIRED = `has_skylight has_ceiling coordinate_scale min_y height logical_height infiniburn
  ambient_light monster_spawn_light_level monster_spawn_block_light_limit`.split(/\s+/)

/** What the game would refuse in a dimension type. `clocks` are the world clocks, from 26.1. */
export function dimensionFault(type, clocks) {
  const required = clocks ? [...REQUIRED, 'has_ender_dragon_fight'] : REQUIRED
  const missing = required.filter((key) => !(key in type))
  if (missing.length > 0) return `lacks ${missing.join(', ')}`
  if (type.height % 16 !== 0 || type.min_y % 16 !== 0) return 'is not made of whole sections'
  if (type.logical_height > type.height) return 'has a logical height above its height'
  if (type.default_clock && clocks && !clocks.includes(type.default_clock))
    return `names the unknown clock ${type.default_clock}`

  // From 26.1 the light map reads this attribute, and no longer `ambient_light`.
  const isMeantToBeLit = type.ambient_light === 1
  if (clocks && isMeantToBeLit && !type.attributes?.['minecraft:visual/ambient_light_color'])
    return 'has full ambient light, but no ambient light colour'
}

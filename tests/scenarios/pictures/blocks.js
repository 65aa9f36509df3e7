// This project's own colours for blocks.

export const GRASS = '#8cc063'

/** Too small to draw as cubes: wild plants, lamp posts, ladders and signs. */
const LEFT_OUT = [
  /^(air|grass|dandelion|poppy|oxeye_daisy|cornflower)$/,
  /^(stone_brick_wall|spruce_fence|lantern)$/,
  /^ladder$|_sign$/,
]

/** Low plants, which only colour the ground that they stand on. */
const FLAT = [
  [/^wheat/, '#ecc94f'],
  [/^carrots/, '#ee9340'],
  [/^potatoes/, '#b9c25a'],
  [/^beetroots/, '#b5485d'],
  [/melon_stem/, '#8a6a42'],
  [/^allium/, '#c58be6'],
  [/^red_mushroom/, '#d9534f'],
  [/^torchflower/, '#f2913d'],
]

/** The first pattern that matches decides. */
const CUBES = [
  [/^grass_block/, GRASS],
  [/^cherry_leaves/, '#f5b5d2'],
  [/^birch_leaves/, '#7cb050'],
  [/_leaves/, '#549a4a'],
  [/^sugar_cane/, '#b1e07c'],
  [/^melon/, '#4f9e3a'],
  [/^water/, '#58a6ec'],
  [/^glass/, '#bfe4f2'],
  [/lantern|lamp/, '#ffe28a'],
  [/^ender_chest/, '#8a3fe0'],
  [/^gold|^hay/, '#f2cd45'],
  [/^coal_ore/, '#55585e'],
  [/^iron/, '#dcbfa6'],
  [/^diamond/, '#6fe8dd'],
  [/^dirt_path|^sand/, '#dcc590'],
  [/^coarse_dirt|^gravel/, '#c9b383'],
  [/^mycelium/, '#8c7a8c'],
  [/^emerald/, '#4fd08a'],
  [/^lapis/, '#3f62c4'],
  [/^amethyst/, '#a77be0'],
  [/quartz/, '#ece6dc'],
  [/^chest/, '#b9853f'],
  [/^dirt|^farmland|^podzol/, '#8a6a42'],
  [/deepslate/, '#666b76'],
  [/^brick/, '#c4624a'],
  [/stone|andesite/, '#b4b8bd'],
  [/terracotta|^birch/, '#f0e4cc'],
  [/^dark_oak|^cherry/, '#6b4a35'],
  [/spruce/, '#96704a'],
  [/^oak|^bookshelf/, '#c49c60'],
]

/** `{ colour, isFlat }`, or nothing for a block that is not drawn. */
export function lookOf(name) {
  if (LEFT_OUT.some((pattern) => pattern.test(name))) return undefined
  const flat = FLAT.find(([pattern]) => pattern.test(name))
  if (flat) return { colour: flat[1], isFlat: true }
  const cube = CUBES.find(([pattern]) => pattern.test(name))
  if (cube) return { colour: cube[1], isFlat: false }
  throw new Error(`pictures/blocks.js has no colour for ${name}`)
}

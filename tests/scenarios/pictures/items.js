// This project's own icons for items, each 16 by 16.
import { dye, trim } from '../support/items.js'
import { fromNumber, shaded } from './colours.js'
import { element } from './svg.js'

const WOOD = '#c08f52'
const LEAF = '#86dd5a'

/** What an item or an armor trim is made of. */
const MATERIALS = {
  amethyst: '#b983f0',
  chainmail: '#c3c9d1',
  copper: '#e08a5c',
  diamond: '#6fe8dd',
  emerald: '#35d173',
  gold: '#ffd84a',
  golden: '#ffd84a',
  iron: '#e4e7eb',
  lapis: '#4a74d6',
  leather: '#a06540',
  netherite: '#4a4044',
  quartz: '#f3ede4',
  redstone: '#e0301e',
}

/** Shapes that take the colour of their material, by the last word of the item's name. */
const GEAR = {
  helmet: 'M2 13V8a6 6 0 0 1 12 0v5h-3V9H5v4z',
  chestplate: 'M1 3l4-1.5q3 3.5 6 0L15 3v4h-3v7.5H4V7H1z',
  leggings: 'M3 2h10v12H9.5V7h-3v7H3z',
  boots: 'M3 4h4v9H1v-3h2zM9 4h4v6h2v3H9z',
}

const PANES = {
  light_blue: '#6cc4f0',
  light_gray: '#aab0b8',
  lime: '#7ed957',
  magenta: '#d46ad0',
  pink: '#f3a0c0',
  purple: '#a060d8',
  white: '#f0f0f0',
  yellow: '#ffd84a',
}

const CHEST_TRIM = 'M5.5 6.5L8 9l2.5-2.5M5 12.5h6'

const ICONS = {
  allium: flower('#c58be6'),
  anvil: [solid('M1 3h14v3l-5 2v3l3 3H3l3-3V8L1 5z', '#6b6f78')],
  armor_stand: [line('M8 4v10M3 6h10M5 10h6M4 14h8', WOOD), solid(disc(8, 3, 2), WOOD)],
  arrow: [solid('M2 6.5h7V3l5.5 5L9 13V9.5H2z', '#f0f0f0')],
  beetroot: [line('M8 6L6 2M8 6l2-4', LEAF), solid(disc(8, 10, 4), '#b5485d')],
  bell: [solid('M2 13l2-3V6a4 4 0 0 1 8 0v4l2 3z', MATERIALS.gold)],
  bricks: [solid('M2 3h12v10H2z', '#c4624a'), line('M3 8h10M6 4v4M10 8v4', '#f0d9c8', 0.8)],
  carrot: [line('M11 5l3-3', LEAF), solid('M2 14L9 4l3 3z', '#ee9340')],
  emerald: [solid('M8 1l5 4v6l-5 4-5-4V5z', MATERIALS.emerald)],
  ender_chest: [solid('M2 3h12v11H2z', '#1f4a4a'), line('M3 7h10M8 6v3', '#62e8b8')],
  gold_ingot: [solid('M4 5h8l3 6H1z', MATERIALS.gold)],
  gold_ore: [
    solid('M2 2h12v12H2z', '#b4b8bd'),
    solid(disc(6, 6, 2) + disc(10, 10, 2), MATERIALS.gold),
  ],
  gray_stained_glass_pane: [element('path', { d: 'M0 0h16v16H0z', fill: '#566379' })],
  iron_pickaxe: [
    line('M3 14l8-9', WOOD),
    solid('M4 2.5q10-2 10 9.5q-3-7.5-10-9.5z', MATERIALS.iron),
  ],
  ladder: [line('M4 2v12M12 2v12M4 4.5h8M4 8h8M4 11.5h8', '#f0c078')],
  lead: [line(`${disc(9, 6, 4)}M6 9l-3 5`, '#f0d2a0')],
  melon_slice: [solid('M1 5a7 7 0 0 0 14 0z', '#e85a5a')],
  nether_star: [solid('M8 1l2 5 5 2-5 2-2 5-2-5-5-2 5-2z', '#fffbd6')],
  oak_door: [solid('M4 1h8v14H4z', WOOD), solid(disc(10, 9, 0.8), '#3a2a18')],
  oak_sapling: [line('M8 14V8', WOOD), solid(disc(8, 6, 4.5), LEAF)],
  potato: [solid('M3 9q0-6 7-6 4 1 3 6-2 5-7 4-3-1-3-4z', '#d9b36a')],
  red_mushroom: [line('M8 9v5', '#f0e4cc', 2.5), solid('M2 9a6 6 0 0 1 12 0z', '#d9534f')],
  spyglass: [line('M3 13L13 3', MATERIALS.copper, 3)],
  sugar_cane: [line('M4 14V4M8 14V2M12 14V5', LEAF)],
  torchflower: flower('#f2913d'),
  totem_of_undying: [solid(`M2 7h12v3h-3v5H5v-5H2z${disc(8, 4, 3)}`, MATERIALS.gold)],
  water_bucket: [solid('M2 4h12l-2 10H4z', MATERIALS.iron), line('M4 5.5h8', '#3f8cf0')],
  wheat: [line('M8 14V2M8 7L5 4M8 7l3-3M8 11L4 7M8 11l4-4', '#ffd95e')],
  wheat_seeds: [solid(disc(5, 6, 2) + disc(11, 5, 2) + disc(8, 11, 2), LEAF)],
}

export function drawItem(viewer, item) {
  if (ICONS[item.name]) return ICONS[item.name]
  const pane = /^(\w+)_stained_glass_pane$/.exec(item.name)?.[1]
  if (PANES[pane]) return [solid('M2 2h12v12H2z', PANES[pane])]
  const [material, kind] = item.name.split('_')
  if (!GEAR[kind]) throw new Error(`pictures/items.js has no icon for ${item.name}`)

  const dyed = dye(item)
  const shapes = [solid(GEAR[kind], dyed === undefined ? MATERIALS[material] : fromNumber(dyed))]
  const trimMaterial = trim(viewer, item)?.material.replace('minecraft:', '')
  if (trimMaterial && kind === 'chestplate') {
    shapes.push(line(CHEST_TRIM, MATERIALS[trimMaterial], 1))
  }
  return shapes
}

function flower(colour) {
  return [line('M8 14V8', LEAF), solid(disc(8, 5, 3.5), colour)]
}

function solid(d, fill) {
  return element('path', { d, fill, stroke: shaded(fill, 0.45), 'stroke-width': 0.6 })
}

function line(d, stroke, width = 1.6) {
  const pen = { stroke, 'stroke-width': width, 'stroke-linecap': 'round' }
  return element('path', { d, fill: 'none', ...pen })
}

/** The path of a circle. */
function disc(x, y, radius) {
  const halfTurn = `a${radius} ${radius} 0 0 0`
  return `M${x - radius} ${y}${halfTurn} ${2 * radius} 0${halfTurn} ${-2 * radius} 0`
}

// Draws the starter village from the chunks that a player has been sent.
import { at } from '../support/player.js'
import { GRASS, lookOf } from './blocks.js'
import { IsometricGrid, ROW_HEIGHT, project } from './isometric.js'
import { element, moved, picture } from './svg.js'
import { plate } from './text.js'

const GROUND = 64
const HEIGHT = 10

/** In blocks from the spawn. This is enough to fill the view. */
const REACH = 80

/** The part of the grid that is shown, with the spawn's ground at 0, 0. */
const VIEW = { left: -66, right: 68, top: -58, bottom: 78 }

/** Units of the picture in a column of the grid. */
const SCALE = 4.5

/** Each label points at a block, whose y counts from the ground. */
const LABELS = [
  { text: 'Crate', block: at(0, 1, 7), lift: 8 },
  { text: 'Wheat field', block: at(20, 0, 7), lift: 10 },
  { text: 'Mine', block: at(-26, 0, -3), lift: 22 },
  { text: 'Animal pen', block: at(4, 0, -27), lift: 8 },
  { text: 'Puzzle vault', block: at(-20, 5, 24), lift: 14 },
]

export function hasVillage(player) {
  for (let x = -REACH; x <= REACH; x += 16) {
    for (let z = -REACH; z <= REACH; z += 16) {
      if (!player.block(at(x, GROUND, z))) return false
    }
  }
  return true
}

export function drawVillage(player) {
  const width = (VIEW.right - VIEW.left) * SCALE
  const height = Math.floor((VIEW.bottom - VIEW.top) * SCALE * ROW_HEIGHT)
  const transform = `scale(${SCALE} ${SCALE * ROW_HEIGHT}) translate(${-VIEW.left} ${-VIEW.top})`
  const blocks = paintBlocks(player).draw(VIEW, GRASS)
  return picture({ width, height, zoom: 1.5 }, [
    element('rect', { width, height, fill: GRASS }),
    element('g', { transform }, blocks.join('\n')),
    ...LABELS.map(drawLabel),
  ])
}

function paintBlocks(player) {
  const grid = new IsometricGrid()
  for (let y = 0; y < HEIGHT; y++) {
    for (let z = -REACH; z <= REACH; z++) {
      for (let x = -REACH; x <= REACH; x++) {
        const look = lookOf(nameAt(player, at(x, GROUND + y, z)))
        if (look?.isFlat) grid.paintTop(at(x, y - 1, z), look.colour)
        else if (look) grid.paintCube(at(x, y, z), look.colour)
      }
    }
  }
  return grid
}

/** Much faster than building a whole block. */
function nameAt({ bot }, position) {
  return bot.registry.blocksByStateId[bot.world.getBlockStateId(position)].name
}

function drawLabel({ text, block, lift }) {
  const { column, row } = project(block)
  const x = (column - VIEW.left) * SCALE
  const y = Math.round((row - VIEW.top) * SCALE * ROW_HEIGHT)
  const label = plate([[{ text, colour: '#ffffff' }]])
  return moved(x, y, [
    element('path', { d: `M0 0v${-lift}`, stroke: '#12161d' }),
    moved(-label.width / 2, -lift - label.height, label.shapes),
  ])
}

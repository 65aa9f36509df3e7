// Draws the menu that a player has open, with the tooltip of one item.
import { glints } from '../support/items.js'
import { drawItem } from './items.js'
import { card, element, moved } from './svg.js'
import { drawLines, linesOf, plate } from './text.js'

const COLUMNS = 9
const SLOT = 20
const BORDER = 5
const TITLE_HEIGHT = 18
const HOVERED = '#ffb52e'

export function drawMenu(player, hovered) {
  const window = player.bot.currentWindow
  const slots = window.slots.slice(0, window.inventoryStart)
  const width = COLUMNS * SLOT + 2 * BORDER
  const height = TITLE_HEIGHT + (slots.length / COLUMNS) * SLOT + BORDER

  const tooltip = plate([hovered.customName, ...hovered.customLore].flatMap(linesOf), HOVERED)
  const corner = cornerOf(hovered.slot)
  const tooltipLeft = corner.x + SLOT + 1
  const tooltipTop = corner.y + SLOT + 1

  const size = {
    width: Math.max(width, tooltipLeft + tooltip.width),
    height: Math.max(height, tooltipTop + tooltip.height),
  }
  return card(size, [
    element('rect', { width, height, rx: 4, fill: '#46546a' }),
    ...drawLines(linesOf(window.title), BORDER + 1, 4),
    ...slots.map((item, slot) => drawSlot(player, item, slot, item === hovered)),
    moved(tooltipLeft, tooltipTop, tooltip.shapes),
  ])
}

function cornerOf(slot) {
  return {
    x: BORDER + (slot % COLUMNS) * SLOT,
    y: TITLE_HEIGHT + Math.floor(slot / COLUMNS) * SLOT,
  }
}

function drawSlot(player, item, slot, isHovered) {
  const fill = item && glints(item) ? '#a595dc' : '#75849b'
  const stroke = isHovered ? HOVERED : undefined
  const side = SLOT - 2
  const shapes = [element('rect', { x: 1, y: 1, width: side, height: side, rx: 2, fill, stroke })]
  if (item) shapes.push(moved(2, 2, drawItem(player, item)))
  const { x, y } = cornerOf(slot)
  return moved(x, y, shapes)
}

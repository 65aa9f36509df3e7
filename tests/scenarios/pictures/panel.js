// Draws a leaderboard panel from the text of its display entity.
import { card } from './svg.js'
import { LINE_HEIGHT, drawLine, lineWidth, linesOf, sizeOf } from './text.js'

export function drawPanel(sent) {
  const lines = linesOf(sent)
  const size = sizeOf(lines)
  const shapes = []
  for (const [row, line] of lines.entries()) {
    const left = (size.width - lineWidth(line)) / 2
    shapes.push(...drawLine(line, left, row * LINE_HEIGHT))
  }
  return card(size, shapes)
}

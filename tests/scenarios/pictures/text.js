// Sets chat components in the reader's own font, stretched to the widths that the game gives them.
// A line is a list of spans, and a span is `{ text, colour, bold }`.
import { component } from '../support/text.js'
import { textColour } from './colours.js'
import { element } from './svg.js'

export const LINE_HEIGHT = 11
const BASELINE = 8.5

/** By their width. Any other letter is 6 wide. */
const NARROW_LETTERS = { 2: "!',.:;i|", 3: '`l', 4: ' "()*I[]t{}', 5: '<>fk' }

/** The lines of a component as it was sent. */
export function linesOf(sent) {
  const lines = [[]]
  for (const span of spansOf(component(sent), { colour: '#ffffff' })) {
    for (const [index, text] of span.text.split('\n').entries()) {
      if (index > 0) lines.push([])
      lines.at(-1).push({ ...span, text })
    }
  }
  return lines
}

function spansOf(part, inherited) {
  const style = {
    colour: textColour(part.color) ?? inherited.colour,
    bold: part.bold ?? inherited.bold,
  }
  const children = (part.extra ?? []).flatMap((child) => spansOf(child, style))
  return [{ ...style, text: part.text ?? '' }, ...children]
}

export function lineWidth(line) {
  return line.reduce((sum, span) => sum + textWidth(span.text, span.bold), 0)
}

export function sizeOf(lines) {
  return { width: Math.max(...lines.map(lineWidth)), height: lines.length * LINE_HEIGHT }
}

function textWidth(text, isBold) {
  let total = 0
  for (const letter of text) {
    const narrow = Object.entries(NARROW_LETTERS).find(([, letters]) => letters.includes(letter))
    total += Number(narrow?.[0] ?? 6)
    if (isBold) total += 1
  }
  return total
}

/** Lines under one another, from a top left corner. */
export function drawLines(lines, left, top) {
  return lines.flatMap((line, row) => drawLine(line, left, top + row * LINE_HEIGHT))
}

export function drawLine(line, left, top) {
  const shapes = []
  let x = left
  for (const span of line) {
    // SVG drops the spaces at the ends of a text and joins those in a row, so they become gaps.
    for (const text of span.text.split(/(^ +| {2,}| +$)/)) {
      if (text.trim()) shapes.push(drawSpan({ ...span, text }, x, top))
      x += textWidth(text, span.bold)
    }
  }
  return shapes
}

function drawSpan({ text, colour, bold }, x, top) {
  // A letter by itself, such as a colon, would be squeezed until it is hard to see.
  const textLength = text.length > 1 ? textWidth(text, bold) : undefined
  const attributes = {
    x,
    y: top + BASELINE,
    textLength,
    lengthAdjust: 'spacingAndGlyphs',
    fill: colour,
    'font-weight': bold ? 'bold' : undefined,
  }
  return element('text', attributes, text.replaceAll('&', '&amp;').replaceAll('<', '&lt;'))
}

/** Lines on a dark plate, with its top left corner at 0, 0. */
export function plate(lines, stroke) {
  const padding = 5
  const text = sizeOf(lines)
  const width = text.width + 2 * padding
  const height = text.height + 2 * padding
  const background = element('rect', { width, height, rx: 3, fill: '#12161d', stroke })
  return { width, height, shapes: [background, ...drawLines(lines, padding, padding)] }
}

// Writes SVG.

const FONTS = "Verdana, 'DejaVu Sans', sans-serif"

/** Cards have one least size, so that two of them line up side by side. */
const CARD = { width: 384, height: 192, margin: 8, zoom: 1.75 }

export function element(name, attributes, content) {
  const pairs = Object.entries(attributes).filter(([, value]) => value !== undefined)
  const written = pairs.map(([key, value]) => ` ${key}="${value}"`).join('')
  if (content === undefined) return `<${name}${written}/>`
  return `<${name}${written}>${content}</${name}>`
}

export function moved(x, y, shapes) {
  return element('g', { transform: `translate(${x} ${y})` }, shapes.join('\n'))
}

/** A whole file. `zoom` is how many pixels of the page one unit takes. */
export function picture({ width, height, zoom }, shapes) {
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    width: Math.round(width * zoom),
    height: Math.round(height * zoom),
    viewBox: `0 0 ${width} ${height}`,
    'font-family': FONTS,
    'font-size': 9,
  }
  return element('svg', attributes, `\n${shapes.join('\n')}\n`) + '\n'
}

/** A file with `shapes` in the middle of a dark card, which reads on a light page or a dark one. */
export function card(content, shapes) {
  const width = Math.max(CARD.width, content.width + 2 * CARD.margin)
  const height = Math.max(CARD.height, content.height + 2 * CARD.margin)
  const background = element('rect', { width, height, rx: 5, fill: '#273140' })
  const left = Math.round((width - content.width) / 2)
  const top = Math.round((height - content.height) / 2)
  return picture({ width, height, zoom: CARD.zoom }, [background, moved(left, top, shapes)])
}

// Draws docs/panel.svg from what a client is sent: node picture.js
import fs from 'node:fs'
import { Server } from './support/server.js'
import { component } from './support/text.js'

const [LINE, MARGIN, ZOOM] = [10, 8, 2.4]
const NARROW = { 2: "!',.:;i|", 3: '`l', 4: ' "()*I[]t{}', 5: '<>fk' }

/** In pixels of the game's font. */
function advance(letter, isBold) {
  const narrow = Object.keys(NARROW).find((width) => NARROW[width].includes(letter))
  return Number(narrow ?? 6) + (isBold ? 1 : 0)
}

function lines(sent) {
  const all = [[]]
  for (const { text, color = '#fff', bold } of component(sent).extra) {
    for (const [index, part] of text.split('\n').entries()) {
      if (index > 0) all.push([])
      all.at(-1).push(...part.split(/( {2,})/).map((word) => ({ word, color, bold })))
    }
  }
  return all
}

const widthOf = ({ word, bold }) => [...word].reduce((sum, it) => sum + advance(it, bold), 0)
const lineWidth = (line) => line.reduce((sum, word) => sum + widthOf(word), 0)

function draw(all) {
  const width = Math.max(...all.map(lineWidth)) + 2 * MARGIN
  const height = all.length * LINE + 2 * MARGIN
  const shapes = all.flatMap((line, row) => {
    let x = (width - lineWidth(line)) / 2
    return line.flatMap((part) => {
      const place = `x="${x}" y="${MARGIN + row * LINE + 8}" textLength="${widthOf(part)}"`
      const paint = `fill="${part.color}"${part.bold ? ' font-weight="bold"' : ''}`
      const word = part.word.trim().replace('<', '&lt;').replace('>', '&gt;')
      x += widthOf(part)
      return word ? `<text ${place} lengthAdjust="spacingAndGlyphs" ${paint}>${word}</text>` : []
    })
  })
  const size = `width="${Math.round(width * ZOOM)}" viewBox="0 0 ${width} ${height}"`
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="monospace" font-size="9">
<rect width="100%" height="100%" rx="3" fill="#1c2128"/>\n${shapes.join('\n')}\n</svg>\n`
}

let stop
const server = await Server.start({ after: (finish) => (stop = finish) })
for (let number = 1; number <= 12; number++) {
  const farmer = await server.join(`Farmer${number}`)
  await server.run(
    `variables set ${farmer.name} exp ${Math.round(90_000 / number ** 1.5)}`,
    /exp of/,
  )
  if (number !== 4) await farmer.quit()
}
const viewer = server.players[3]
await viewer.until(() => viewer.labels().some((text) => /Farmer10[^]*Page 1 \/ 2/.test(text)))
const texts = viewer.entities('text_display').map((it) => viewer.data(it, 'text'))
const panel = texts.find((text) => JSON.stringify(text).includes('Farmer1'))
fs.writeFileSync(new URL('../../docs/panel.svg', import.meta.url), draw(lines(panel)))
await stop()

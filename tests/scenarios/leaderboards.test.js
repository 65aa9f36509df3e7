import assert from 'node:assert/strict'
import test from 'node:test'
import { words } from './support/player.js'
import { Server } from './support/server.js'

const panel = (player) => player.labels().find((text) => text.includes('Page '))
const shows = (player, pattern) => player.until(() => pattern.test(panel(player)))

/** Presses the button on a line, counted from the bottom. `<` is the eastern one of line 0. */
function press(player, line, side = 0) {
  const near = (it) => it.position.distanceTo(player.bot.entity.position) < 5
  const buttons = player.entities('interaction').filter(near)
  const heights = [...new Set(buttons.map((it) => it.position.y))].sort((a, b) => a - b)
  const onLine = buttons.filter((it) => it.position.y === heights.at(line))
  player.sendInteract(onLine.sort((a, b) => b.position.x - a.position.x)[side].id)
}

test('two viewers page one panel apart, and both see a change', async (t) => {
  const server = await Server.start(t)
  const names = Array.from({ length: 10 }, (_, index) => `Farmer${index}`)
  for (const [index, name] of names.entries()) {
    const farmer = await server.join(name)
    await server.run(`variables set ${name} exp ${1000 + index}`, /exp of/)
    await farmer.quit()
  }
  const [alex, sam] = [await server.join('Alex'), await server.join('Sam')]
  for (const player of [alex, sam]) {
    await player.teleport(6.5, 65, 4.5)
    await shows(player, /1\. +Farmer9 +1,009[^]*Page 1 \/ 2/)
  }
  press(alex, 0, 1)
  await shows(alex, /11\. +Alex[^]*Your position: 11[^]*Page 2 \/ 2/)
  assert.match(panel(sam), /Experience[^]*Page 1/)
  await server.run('eco set Sam 50', /Sam/)
  press(sam, 1)
  await shows(sam, /Harvested\n.*Balance/)
  await sam.sync()
  press(sam, 1)
  await shows(sam, /Top farmers: Balance[^]*Sam +\$50/)
  assert.match(panel(alex), /Experience[^]*Page 2/)

  press(alex, 0)
  await shows(alex, /Page 1/)
  await server.run('variables set Farmer0 exp 1234567', /exp of/)
  await server.run('eco set Farmer0 900', /Farmer0/)
  await Promise.all([shows(alex, /1\. +Farmer0 +1,234,567/), shows(sam, /1\. +Farmer0 +\$900/)])

  await alex.until(() => alex.entities('item_display').length >= 10)
  assert.match(words((await alex.open(() => press(alex, -1))).title), /Farmer0/)
})

test('the level is on the bar and the sidebar, and a head opens its statistics', async (t) => {
  const server = await Server.start(t)
  const [alex, sam] = [await server.join('Alex'), await server.join('Sam')]
  await server.run('variables set Alex exp 62', /exp of/)
  await alex.until(() => alex.bot.experience.level === 2 && alex.bot.experience.progress === 0.5)
  await alex.until(() => /Level: 2/.test(alex.sidebar()))
  await alex.quit()
  await sam.open('/top')
  await sam.button(/Your position: 2/)
  const statistics = await sam.open(() => sam.press(/1\. Alex\nTotal: 62\nLevel: 2/))
  assert.match(words(statistics.title), /Alex/)
})

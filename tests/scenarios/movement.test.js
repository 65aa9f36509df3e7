import assert from 'node:assert/strict'
import test from 'node:test'
import { at } from './support/player.js'
import { NO_KIT, Server } from './support/server.js'
import { until } from './support/wait.js'

const PLACE = '%player_x% %player_y% %player_z%'

/** Alex stands at 200.5, 65, 200.5, beside what the `fill` commands build. */
async function startWith(t, fills, files = NO_KIT) {
  const server = await Server.start(t, files)
  const alex = await server.join('Alex')
  await alex.teleport(200, 65, 200)
  for (const fill of fills) await server.run(`fill ${fill}`)
  await alex.sync()
  return [server, alex]
}

/** Says that it went through these places, one a packet, and tells whether it was moved back. */
async function claim(player, places) {
  const before = player.packets('position').length
  await player.moveByHand(async (move) => {
    for (const [x, y, z] of places) move('position', { x, y, z })
    await player.sync()
    await player.sync()
  })
  return player.packets('position').length > before
}

const steps = (count, place) => Array.from({ length: count }, (_, index) => place(index + 1))

const CHEATS = {
  'rises 544 blocks at once': steps(60, (step) => [200.5, 65 + 9 * step, 200.5]),
  'rises slowly': steps(30, (step) => [200.5, 65 + 0.1 * step, 200.5]),
  'flies level': steps(55, (step) => [200.5, 66, 200.5 + 0.2 * step]),
  'climbs a wall': steps(20, (step) => [201.7, 65 + 0.2 * step, 200.5]),
  'walks through a wall': steps(20, (step) => [200.5 + 0.2 * step, 65, 200.5]),
  'steps past a wall': [[204.5, 65, 200.5]],
  'walks through a pane': steps(20, (step) => [200.5 - 0.2 * step, 65, 200.5]),
  'walks under a low roof': steps(20, (step) => [200.5, 65, 200.5 - 0.2 * step]),
  'sinks through the ground': [[200.5, 58, 200.5]],
}

test('flying and walking through walls are turned back', async (t) => {
  const [server, alex] = await startWith(t, [
    '202 65 199 202 70 202 stone',
    '198 65 199 198 66 202 glass_pane[north=true,south=true]',
    '199 66 198 201 66 198 stone',
    '200 58 200 200 60 200 air',
  ])
  for (const [name, places] of Object.entries(CHEATS)) {
    // A teleport to where a player already is sends nothing.
    await alex.teleport(200, 65, 220)
    await alex.teleport(200, 65, 200)
    assert.ok(await claim(alex, places), name)
    assert.match(await server.papi('Alex', PLACE), /^(19[89]|20[01]) 6[56] (199|20\d)$/, name)
  }
})

test('creative players fly, and an owner can turn the check off', async (t) => {
  const [server, alex] = await startWith(t, [])
  await server.run('gamemode creative Alex', /Creative/)
  assert.ok(!(await claim(alex, CHEATS['rises slowly'])))
  await server.run('gamemode survival Alex', /Survival/)
  server.write({ 'modules/world/config.yml': 'check-movement: false' })
  await server.run('rungstone reload', /Reloaded/)
  await alex.teleport(200, 65, 220)
  await alex.teleport(200, 65, 200)
  assert.ok(!(await claim(alex, CHEATS['rises slowly'])))
})

/** Holds back what the player sends, and lets it all go once every `ms`. */
function lag(t, player, ms) {
  const { socket } = player.client
  socket.cork()
  const timer = setInterval(() => {
    socket.uncork()
    socket.cork()
  }, ms)
  t.after(() => clearInterval(timer))
}

/** Eastwards: stairs, a ladder, a fall onto slime, a pool, a fence to jump from a slab, and ice. */
const COURSE = [
  '200 65 199 232 82 199 glass',
  '200 65 201 232 82 201 glass',
  '202 65 200 202 65 200 oak_stairs[facing=east]',
  '203 65 200 204 65 200 stone',
  '203 66 200 203 66 200 oak_stairs[facing=east]',
  '204 66 200 204 66 200 stone',
  '205 65 200 205 74 200 stone',
  '204 67 200 204 74 200 ladder[facing=west]',
  '206 64 200 210 64 200 slime_block',
  '212 61 200 216 64 200 water',
  '219 65 200 219 65 200 oak_slab',
  '220 65 200 220 65 200 oak_fence',
  '222 64 200 232 64 200 ice',
]

for (const lagMs of [0, 1500]) {
  test(`climbing, swimming, jumping and falling with ${lagMs} ms of lag is never turned back`, async (t) => {
    const [server, alex] = await startWith(t, COURSE)
    const { bot } = alex
    const reach = (passes) => until(bot, 'physicsTick', () => passes(bot.entity))
    const teleports = alex.packets('position').length
    if (lagMs) lag(t, alex, lagMs)
    await bot.lookAt(at(300, 66.6, 200.5), true)
    bot.setControlState('forward', true)
    await reach(({ position }) => position.x > 206.3)
    bot.setControlState('forward', false)
    await reach(({ position }) => position.y < 67)
    await reach(({ position }) => position.y > 68)
    await reach(({ position, velocity }) => position.y < 65.1 && Math.abs(velocity.y) < 0.2)
    bot.setControlState('forward', true)
    await reach(({ position }) => position.y < 63.5)
    for (const control of ['jump', 'sprint']) bot.setControlState(control, true)
    await reach(({ position }) => position.x > 234)
    bot.clearControlStates()
    await alex.sync()
    assert.equal(alex.packets('position').length, teleports)
    assert.ok(Number(await server.papi('Alex', '%player_x%')) >= 234)
  })
}

test('a dig, a fall into its hole and a pillar that arrive in one tick keep their order', async (t) => {
  const [server, alex] = await startWith(t, ['200 64 200 200 64 200 slime_block'])
  await server.run('give Alex stone 5')
  await alex.hold('stone')
  alex.client.socket.cork()
  alex.client.write('block_dig', { status: 0, location: at(200, 64, 200), face: 1, sequence: 0 })
  const move = (y) => alex.client.write('position', { x: 200.5, y, z: 200.5, onGround: false })
  for (const y of [64.6, 64]) move(y)
  for (let y = 64; y < 68; y++) {
    for (const rise of [0.42, 0.75, 1.17]) move(y + rise)
    const cursor = { cursorX: 0.5, cursorY: 1, cursorZ: 0.5, insideBlock: false }
    const location = at(200, y - 1, 200)
    alex.client.write('block_place', { hand: 0, location, direction: 1, ...cursor, sequence: 0 })
    move(y + 1)
  }
  alex.bot.entity.position.y = 68
  const moved = claim(alex, [])
  alex.client.socket.uncork()
  assert.ok(!(await moved))
  assert.equal(await server.papi('Alex', PLACE), '200 68 200')
})

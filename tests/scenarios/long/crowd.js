// Fifty bots on one personal field: node --test long/crowd.js. It takes about four minutes.
import assert from 'node:assert/strict'
import test from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { FIELDS } from '../support/farmer.js'
import { at } from '../support/player.js'
import { NEW_FOLDER, Server } from '../support/server.js'

const CROWD = Number(process.env.CROWD ?? 50)
const SECONDS = 60
const SWING_MS = 1000 / 3
const MIDDLE = at(FIELDS.wheat.x, 65, 9.5)

/** Every bot goes round these same crops, in the same order. Each is ripe again by its next turn. */
const CROPS = [5, 6, 7, 8, 10, 11, 12, 13].flatMap((z) =>
  [15, 16, 17, 18, 19, 20, 21].map((x) => at(x, 65, z)),
)

/** What the bot has after a minute of three swings a second. */
async function earn(server, player) {
  const began = performance.now()
  for (let swing = 0; swing < 3 * SECONDS; swing++) {
    await setTimeout(Math.max(0, began + swing * SWING_MS - performance.now()))
    const location = CROPS[swing % CROPS.length]
    player.client.write('block_dig', { status: 0, location, face: 1, sequence: 0 })
  }
  await player.say('/sell all', /Sold/)
  return Number(await server.balance(player.name))
}

async function arrive(server, name) {
  const player = await server.join(name, { viewDistance: 2, physicsEnabled: false })
  await player.teleport(MIDDLE.x, MIDDLE.y, MIDDLE.z)
  return player
}

test('each of a crowd on one field earns within a tenth of a bot alone', async (t) => {
  const server = await Server.start(t, NEW_FOLDER)
  const alone = await earn(server, await arrive(server, 'Alone'))
  const crowd = []
  for (let number = 0; number < CROWD; number++) crowd.push(await arrive(server, `Bot${number}`))
  const earnings = await Promise.all(crowd.map((player) => earn(server, player)))

  const [least, most] = [Math.min(...earnings), Math.max(...earnings)]
  t.diagnostic(`alone $${alone}; ${CROWD} together from $${least} to $${most}`)
  assert.ok(least >= 0.9 * alone && most <= 1.1 * alone)
})

// What one player is shown of the others: near, far, and in a crowd.
import assert from 'node:assert/strict'
import test from 'node:test'
import { at } from './support/player.js'
import { Server } from './support/server.js'

const bodyOf = (viewer, name) => viewer.bot.players[name]?.entity
const isAt = (viewer, name, place) => bodyOf(viewer, name)?.position.distanceTo(place) < 0.001

test('a walker is shown exactly where they are, from near and from afar', async (t) => {
  const server = await Server.start(t)
  const [alex, sam] = [await server.join('Alex'), await server.join('Sam')]
  await alex.teleport(200.5, 65, 200.5)
  await sam.teleport(222.5, 65, 200.5)
  for (const goal of [at(227.5, 65, 201.5), at(221.5, 65, 200.5)]) {
    await sam.walkTo(goal)
    await alex.until(() => isAt(alex, 'Sam', sam.bot.entity.position))
  }

  await sam.teleport(400.5, 65, 200.5)
  await alex.until(() => !bodyOf(alex, 'Sam')?.isValid)
  await sam.teleport(255.5, 65, 200.5)
  await alex.until(() => isAt(alex, 'Sam', at(255.5, 65, 200.5)))
})

test('in a crowd, all within 16 blocks is shown, and what is further is left out', async (t) => {
  const server = await Server.start(t, { 'modules/world/config.yml': 'regions: {}' })
  const [alex, near, far] = [
    await server.join('Alex'),
    await server.join('Near'),
    await server.join('Far'),
  ]
  await alex.teleport(200.5, 65, 200.5)
  await near.teleport(216, 65, 200.5)
  await far.teleport(200.5, 65, 230.5)
  await alex.until(() => bodyOf(alex, 'Near')?.isValid && bodyOf(alex, 'Far')?.isValid)

  await server.run(Array(60).fill('summon cow 200 65 200').join('\n'))
  await alex.until(() => alex.entities('cow').length === 60 && !bodyOf(alex, 'Far')?.isValid)
  assert.ok(isAt(alex, 'Near', near.bot.entity.position))

  await server.run('give Near stick')
  await near.hold('stick')
  await near.bot.lookAt(alex.bot.entity.position, true)
  await near.bot.waitForTicks(2)
  near.client.write('block_dig', { status: 4, location: at(0, 0, 0), face: 0, sequence: 0 })
  await alex.until(() => alex.entities('item').length === 1)
  await server.run('setblock 200 65 234 stone')
  await alex.sees(at(200, 65, 234), 'stone')

  await server.run('kill @e')
  await alex.until(() => bodyOf(alex, 'Far')?.isValid && !alex.entities('cow').length)
})

// Dying, falling and gliding, as the game's own client does them.
import assert from 'node:assert/strict'
import test from 'node:test'
import { NO_KIT, Server } from './support/server.js'
import { CLIENT, LEGACY } from './support/versions.js'

const GLIDING = 0x80
const OFF_HAND_SWING = 3
const ALL_SKIN_LAYERS = 0x7f

/** Moves a player whose own physics are off, one packet for each `[x, y, z]`. The last lands. */
async function travel(player, path, lands = true) {
  for (const [index, [x, y, z]] of path.entries()) {
    player.client.write('position', { x, y, z, onGround: lands && index === path.length - 1 })
  }
  // Even without physics, mineflayer says once a second where it believes it is.
  player.bot.entity.position.set(...path.at(-1))
  player.bot.entity.onGround = lands
  await player.sync()
}

const dropOnto = (x, from, to) =>
  Array.from({ length: Math.ceil(from - to) + 1 }, (_, step) => [x, Math.max(to, from - step), 0.5])

function spreadWings(player) {
  const actionId = player.version === LEGACY ? 8 : 6
  player.client.write('entity_action', { entityId: player.bot.entity.id, actionId, jumpBoost: 0 })
  return player.sync()
}

test('a player who respawns is spawned anew for others, and is told all again', async (t) => {
  const server = await Server.start(t)
  const [alex, sam] = [await server.join('Alex'), await server.join('Sam')]
  await server.run('variables set Alex exp 62', /exp of/)
  await alex.until(() => alex.bot.experience.level === 2)
  const corpse = await sam.until(() => sam.bot.players.Alex?.entity)
  await sam.until(() => corpse.heldItem)
  const respawned = alex.receives('respawn')
  await server.run('kill Alex')
  await respawned
  await alex.sync()
  await sam.sync()

  const body = sam.bot.players.Alex.entity
  assert.notEqual(body, corpse)
  assert.deepEqual([sam.data(body, 'health'), body.heldItem.name], [20, corpse.heldItem.name])
  assert.equal(alex.bot.entity.yaw, Math.PI, 'facing south, as the spawn does')
  assert.equal(alex.bot.experience.level, 2)
  const ownData = alex.packets('entity_metadata').filter((it) => it.entityId === alex.bot.entity.id)
  const layers = ownData.filter((it) => it.metadata.some(({ value }) => value === ALL_SKIN_LAYERS))
  assert.equal(layers.length, 2, 'once on joining, and once on respawning')
})

test('hay, beds and anything that holds water cushion a fall', async (t) => {
  const server = await Server.start(t)
  const landings = [
    { block: 'stone', top: 66, damage: 7 },
    { block: 'hay_block', top: 66, damage: 2 },
    { block: 'honey_block', top: 65.9375, damage: 2 },
    { block: 'red_bed', top: 65.5625, damage: 2 },
    { block: 'seagrass', top: 65, damage: 0 },
    { block: 'oak_slab[waterlogged=true]', top: 65.5, damage: 0 },
    { block: 'twisting_vines', top: 65, damage: 0 },
  ]
  for (const [index, { block, top, damage }] of landings.entries()) {
    const player = await server.join(`Faller${index}`, { physicsEnabled: false })
    const x = 100.5 + 2 * index
    await player.teleport(x, top + 10, 0.5)
    await server.run(`setblock ${Math.floor(x)} 65 0 ${block}`)
    await travel(player, dropOnto(x, top + 10, top))
    const least = Math.min(...player.packets('update_health').map(({ health }) => health))
    assert.equal(20 - least, damage, block)
    await player.quit()
  }
})

test('a glide is not pulled back, does not count as a fall, and ends on landing', async (t) => {
  const server = await Server.start(t, NO_KIT)
  const alex = await server.join('Alex', { physicsEnabled: false })
  const isGliding = () => Boolean(alex.data(alex.bot.entity, 'shared_flags') & GLIDING)
  await server.run('give Alex elytra')
  await alex.has('elytra', 1)
  await alex.teleport(100.5, 89, 0.5)
  await travel(alex, [[100.5, 89, 0.5]], false)
  await spreadWings(alex)
  assert.equal(isGliding(), false, 'the elytra is only carried')

  await alex.click(36, 0, 1)
  await spreadWings(alex)
  assert.equal(isGliding(), true)
  const teleports = alex.packets('position').length
  const path = Array.from({ length: 61 }, (_, tick) => [100.5 + 2 * tick, 89 - 0.4 * tick, 0.5])
  await travel(alex, path)
  await alex.until(() => !isGliding())
  assert.equal(alex.packets('position').length, teleports)
  assert.equal(await server.papi('Alex', '%player_x% %player_health%'), '220 20')
})

const skip = CLIENT === '26.3' && 'a 26.3 client does not say which hand it swings'

test('others see a swing of the off hand', { skip }, async (t) => {
  const server = await Server.start(t)
  const [alex, sam] = [await server.join('Alex'), await server.join('Sam')]
  const { id } = await sam.until(() => sam.bot.players.Alex?.entity)
  const swung = sam.receives('animation', ({ entityId }) => entityId === id)
  alex.bot.swingArm('left')
  assert.equal((await swung).animation, OFF_HAND_SWING)
})

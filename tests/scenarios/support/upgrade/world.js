// Where players were, and what they built.
import assert from 'node:assert/strict'
import { anvilWorld } from '../anvil.js'
import { time } from '../packets.js'
import { at, tooltip } from '../player.js'
import { assertPlaceholders } from './console.js'
import { edit } from './released.js'

const WORLD = 'modules/world/config.yml'
const CHEST = at(202, 65, 200)
const BARREL = at(200, 65, 203)
const PLACED_MELON = at(200, 65, 198)
const BROKEN_MELON = at(211, 65, 191)

function place(player) {
  const { x, y, z, yaw, pitch } = player.packets('position').at(-1)
  return [x, y, z, yaw, pitch].map((number) => Number(number.toFixed(3)))
}

const timeOfDay = (player) => time(player, player.packets('update_time').at(-1)).ticks

export async function bodies(server) {
  const alex = await server.join('Alex')
  assert.deepEqual(place(alex), [200.25, 65, 200.75, 90, 15])
  assert.equal(timeOfDay(alex), 9000)
  await alex.quit()

  const mia = await server.join('Mia')
  assert.equal(mia.bot.game.gameMode, 'adventure')
  assert.equal(mia.packets('update_health')[0].health, 8)
  await mia.quit()

  // Rich left while dead, and so comes back at the spawn.
  const rich = await server.join('Rich')
  assert.deepEqual(place(rich), [190.5, 65, 190.5, 0, 0])
  await rich.quit()
}

async function contents(player, container) {
  const window = await player.open(() => player.use(container))
  const stacks = window.containerItems().map(({ count, name }) => `${count} ${name}`)
  await player.close()
  return stacks
}

export async function buildings(server) {
  const alex = await server.join('Alex')
  await alex.sees(at(197, 65, 200), 'oak_stairs')
  const { facing, half } = alex.block(at(197, 65, 200)).getProperties()
  assert.deepEqual([facing, half], ['east', 'top'])
  await alex.sees(at(197, 64, 203), 'air')
  await alex.sees(CHEST, 'chest')
  assert.deepEqual(await contents(alex, CHEST), ['5 diamond'])
  await alex.until(() => alex.labels().some((label) => /Points this month/.test(label)))

  // A block that a player placed is no harvest.
  await alex.sees(PLACED_MELON, 'melon')
  await alex.dig(PLACED_MELON)
  await alex.sees(PLACED_MELON, 'air')
  await assertPlaceholders(server, 'Alex', { survivalcore_farming_count_melon_farming: '1' })
  await alex.quit()

  // The chest is Alex's, and the barrel is nobody's.
  const sam = await server.join('Sam')
  await sam.teleport(200.5, 65, 201.5)
  await sam.use(CHEST)
  await sam.until(() => sam.actionBar.includes('That belongs to someone else.'))
  assert.deepEqual(await contents(sam, BARREL), ['9 coal'])

  await sam.teleport(206.5, 65, 209.5)
  await sam.has('tripwire_hook', 1)
  const key = sam.bot.inventory.items().find(({ name }) => name === 'tripwire_hook')
  assert.match(tooltip(key), /^Crate key/)
  await sam.quit()
}

export async function regrowth(server) {
  edit(server, WORLD, 'regrow: 36500d', 'regrow: 1s')
  await server.crash()
  const alex = await server.join('Alex')
  await alex.sees(BROKEN_MELON, 'melon')
  await alex.quit()
}

export async function annex(server) {
  server.write(anvilWorld('hills', 'moss_block'))
  edit(server, WORLD, '\nbase: starter', '\nbase: hills')
  edit(server, 'server.yml', 'server-id: main', 'server-id: annex')
  await server.kill('SIGTERM')
  await server.launch()
  const sam = await server.join('Sam')
  assert.deepEqual(place(sam), [4.5, 16, 12.5, 0, 0])
  assert.equal(timeOfDay(sam), 1000)
  await sam.sees(at(10, 16, 8), 'gold_block')
}

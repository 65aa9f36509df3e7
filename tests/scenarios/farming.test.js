import assert from 'node:assert/strict'
import test from 'node:test'
import { sql } from './support/database.js'
import { at, tooltip } from './support/player.js'
import { NO_KIT, Server } from './support/server.js'

const count = (server, name, category) =>
  server.papi(name, `%survivalcore_farming_count_${category}%`)

test('a three-high cane counts 3, falls whole, and grows back', async (t) => {
  const server = await Server.start(t, {
    'modules/world/config.yml':
      'regions: {cane: {from: "47,65,4", to: "56,67,14", break: true, regrow: 3s}}',
  })
  const alex = await server.join('Alex')
  await alex.teleport(47, 65, 2)
  await alex.dig(at(47, 65, 4))
  assert.equal(await count(server, 'Alex', 'cane_farming'), '3')
  assert.deepEqual(
    [66, 67].map((y) => alex.block(at(47, y, 4)).name),
    ['air', 'air'],
  )
  await alex.sees(at(47, 67, 4), 'sugar_cane')
  await alex.dig(at(47, 66, 4))
  assert.equal(await count(server, 'Alex', 'cane_farming'), '5')
  await alex.open('/farming')
  assert.match(
    tooltip(await alex.button(/^Sugar cane/)),
    /5 \/ 25[^]*Every 30: \$10 \(next in 25\)/,
  )
})

test('a placed block never counts, whoever breaks it, even after a crash', async (t) => {
  const server = await Server.start(t, { ...NO_KIT, 'modules/world/config.yml': 'growth-time: 1d' })
  const alex = await server.join('Alex')
  await alex.teleport(200, 65, 200)
  await server.run('give Alex sugar_cane 4')
  await server.run('give Alex melon')
  await alex.place('sugar_cane', at(202, 65, 200))
  await alex.dig(at(202, 65, 200))
  assert.equal(await count(server, 'Alex', 'cane_farming'), '0')
  for (const y of [65, 66, 67]) await alex.place('sugar_cane', at(202, y, 200))
  await alex.place('melon', at(202, 65, 202))
  await server.run('setblock 202 65 198 melon')
  await server.crash()

  const sam = await server.join('Sam')
  await sam.teleport(200, 65, 200)
  await sam.sees(at(202, 67, 200), 'sugar_cane')
  for (const z of [200, 202]) await sam.dig(at(202, 65, z))
  assert.deepEqual(
    [sam.block(at(202, 67, 200)).name, sam.block(at(202, 65, 202)).name],
    ['air', 'air'],
  )
  assert.equal(await server.papi('Sam', '%survivalcore_farming_total%'), '0')
  await sam.dig(at(202, 65, 198))
  assert.equal(await count(server, 'Sam', 'melon_farming'), '1')
})

test('what a player honestly grows does count', async (t) => {
  const server = await Server.start(t, { ...NO_KIT, 'modules/world/config.yml': 'growth-time: 2s' })
  const alex = await server.join('Alex')
  await alex.teleport(200, 65, 200)
  for (const item of ['iron_hoe', 'wheat_seeds', 'melon_seeds', 'sugar_cane', 'diamond_axe']) {
    await server.run(`give Alex ${item}`)
  }
  const [wheat, stem, cane] = [at(202, 65, 200), at(198, 65, 201), at(200, 65, 198)]
  await alex.hold('iron_hoe')
  for (const crop of [wheat, stem]) await alex.use(crop.offset(0, -1, 0))
  await alex.place('wheat_seeds', wheat)
  await alex.place('melon_seeds', stem)
  await alex.place('sugar_cane', cane)
  await alex.sees(wheat, 'wheat:7')
  await alex.sees(cane.offset(0, 2, 0), 'sugar_cane')
  await alex.sees(stem.offset(0, 0, 1), 'melon')
  await alex.hold('diamond_axe')
  for (const plant of [wheat, cane, stem.offset(0, 0, 1)]) await alex.dig(plant)
  const counts = ['wheat', 'cane', 'melon'].map((crop) => count(server, 'Alex', `${crop}_farming`))
  assert.deepEqual(await Promise.all(counts), ['1', '2', '1'])
  await alex.sees(stem.offset(0, 0, 1), 'melon')
})

test('the field replants itself, bone meal hurries it, and creative breaks do not count', async (t) => {
  const server = await Server.start(t, {
    ...NO_KIT,
    'modules/world/config.yml':
      'regions: {field: {from: "14,65,4", to: "32,65,14", break: [WHEAT], regrow: 1h}}',
  })
  let alex = await server.join('Alex')
  const crop = at(16, 65, 4)
  await alex.teleport(16, 65, 2)
  await alex.dig(crop)
  await server.run('give Alex bone_meal 4')
  await server.crash()
  alex = await server.join('Alex')
  await alex.sees(crop, 'wheat:0')
  const dropped = alex.entities('item').length
  await alex.dig(crop)
  await alex.sees(crop, 'wheat:0')
  assert.deepEqual([alex.entities('item').length, alex.count('wheat_seeds')], [dropped, 0])
  await alex.hold('bone_meal')
  for (let uses = 0; uses < 4; uses++) await alex.use(crop)
  await alex.dig(crop)
  await server.run('gamemode creative Alex')
  await alex.dig(crop.offset(1, 0, 0))
  assert.equal(await count(server, 'Alex', 'wheat_farming'), '2')
})

test('a crop that is soon back takes no row, unless the server stops first', async (t) => {
  const server = await Server.start(t, {
    ...NO_KIT,
    'modules/world/config.yml':
      'regions: {field: {from: "14,65,4", to: "32,65,14", break: [WHEAT], regrow: 1m}}',
  })
  const crop = at(16, 65, 4)
  const harvestFrom = async (x) => {
    const alex = await server.join('Alex')
    await alex.teleport(x, 65, 2)
    await alex.sees(crop, 'wheat:7')
    await alex.dig(crop)
    await alex.sees(crop, 'wheat:0')
    return count(server, 'Alex', 'wheat_farming')
  }
  assert.equal(await harvestFrom(16), '1')
  await server.run('eco give Alex 1', /Gave/)
  assert.deepEqual(await sql(server, 'SELECT state FROM block'), [])

  await server.crash()
  assert.equal(await harvestFrom(17), '2')
  await server.kill('SIGTERM')
  assert.match(String(await sql(server, 'SELECT state FROM block')), /^wheat\[age=[0-6]]$/)
})

test('a mob killed in the pen counts, drops meat and is replaced', async (t) => {
  const server = await Server.start(t, NO_KIT)
  const alex = await server.join('Alex')
  await alex.teleport(0, 65, -18)
  const herd = () => ['cow', 'pig', 'sheep', 'chicken'].flatMap((kind) => alex.entities(kind))
  await alex.until(() => herd().length === 12)
  await server.run('give Alex netherite_axe')
  await alex.hold('netherite_axe')
  const [prey] = herd()
  await alex.teleport(0, 65, 0)
  alex.bot.attack(prey)
  await alex.sync()
  assert.equal(await count(server, 'Alex', 'hunting'), '0')

  await alex.teleport(prey.position.x.toFixed(1), 65, prey.position.z.toFixed(1))
  alex.bot.attack(prey)
  await alex.until(() => !prey.isValid && herd().length === 12)
  const counters = `%survivalcore_stats_counter_kills.mobs% %survivalcore_stats_counter_kills.mob.${prey.name}%`
  assert.equal(
    await server.papi('Alex', `%survivalcore_farming_count_hunting% ${counters}`),
    '1 1 1',
  )
  await alex.walkTo(prey.position)
  await alex.until(() => ['beef', 'porkchop', 'mutton', 'chicken'].some((meat) => alex.count(meat)))
})

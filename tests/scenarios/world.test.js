import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import test from 'node:test'
import { anvilWorld } from './support/anvil.js'
import { at } from './support/player.js'
import { NO_KIT, Server } from './support/server.js'

test('digging is checked for time, reach and region', async (t) => {
  const server = await Server.start(t)
  const [alex, sam] = [await server.join('Alex'), await server.join('Sam')]
  const claimDug = async (location) => {
    for (const status of [0, 2])
      alex.client.write('block_dig', { status, location, face: 1, sequence: 0 })
    await alex.sync()
    await sam.sync()
    return sam.block(location).name
  }
  assert.equal(await claimDug(at(16, 65, 4)), 'wheat')
  assert.equal(await claimDug(at(3, 65, 3)), 'birch_sign')
  assert.match(alex.actionBar.at(-1), /protected/)
  await alex.teleport(-19, 65, 2)
  assert.notEqual(await claimDug(at(-21, 64, 2)), 'air')
  await alex.hold('stone_pickaxe')
  await alex.dig(at(-21, 64, 2))
  await sam.sees(at(-21, 64, 2), 'air')
  assert.equal(await server.papi('Alex', '%survivalcore_farming_count_mining%'), '1')
})

test('building is refused in the village, and works past it or with the node', async (t) => {
  const server = await Server.start(t, NO_KIT)
  const alex = await server.join('Alex')
  await server.run('give Alex oak_fence 5')
  await server.run('give Alex oak_door')
  await alex.place('oak_fence', at(2, 65, 0))
  assert.deepEqual([alex.block(at(2, 65, 0)).name, alex.count('oak_fence')], ['air', 5])
  await server.run('lp user Alex permission set rungstone.build')
  await alex.place('oak_fence', at(2, 65, 0))
  await alex.sees(at(2, 65, 0), 'oak_fence')

  await server.run('lp user Alex permission unset rungstone.build')
  await alex.teleport(100, 65, 0)
  for (const z of [0, 1]) await alex.place('oak_fence', at(102, 65, z))
  await alex.place('oak_fence', at(100, 65, 0))
  assert.equal(alex.block(at(102, 65, 0)).getProperties().south, true)
  assert.equal(alex.count('oak_fence'), 2)
  await alex.place('oak_door', at(100, 65, 2))
  await alex.use(at(100, 65, 2))
  assert.equal(alex.block(at(100, 66, 2)).getProperties().open, true)
})

test('the mine refills, and lifts out whoever is in it', async (t) => {
  const server = await Server.start(t, {
    'modules/world/config.yml': `
regions:
  mine: {from: "-31,59,-5", to: "-21,64,5", break: true, refill: {every: 3s, blocks: {CLAY: 1}}}`,
  })
  const alex = await server.join('Alex')
  const lifted = alex.hears(/lifted out/)
  await server.run('fill -26 62 0 -26 64 0 air\ntp Alex -26 62 0')
  await lifted
  await alex.sees(at(-26, 62, 0), 'clay')
  assert.equal(await server.papi('Alex', '%player_y%'), '65')

  await server.run('tp Alex -26 62 0\nkick Alex')
  await alex.kicked()
  await server.join('Alex')
  assert.equal(await server.papi('Alex', '%player_y%'), '65')
})

test('a fall hurts, a long one kills, and a player respawns with everything', async (t) => {
  const server = await Server.start(t)
  const [alex, sam] = [await server.join('Alex'), await server.join('Sam')]
  sam.bot.attack(await sam.until(() => sam.bot.players.Alex?.entity))
  await sam.sync()
  assert.equal(await server.papi('Alex', '%player_health%'), '20')
  await alex.teleport(20, 75, 0)
  await alex.until(() => alex.packets('update_health').some(({ health }) => health === 12))
  const died = sam.hears(/Alex fell from a high place/)
  await alex.teleport(20, 110, 0)
  await died
  await alex.until(() => alex.packets('respawn').length && alex.bot.health === 20)
  await alex.has('stone_pickaxe', 1)
  await alex.walkTo(at(2.5, 65, 0.5))
  await alex.sync()
  assert.match(await server.papi('Alex', '%player_x% %player_y%'), /^[12] 65$/)
})

test('the vanilla commands work, and dropped items expire', async (t) => {
  const server = await Server.start(t, {
    'modules/world/config.yml': 'drops-expire-after: 1s\nregions: {}',
  })
  const alex = await server.join('Alex')
  await server.run('op Alex')
  await alex.say('/fill ~2 ~ ~2 ~4 ~2 ~4 glass hollow', /Changed 27/)
  assert.deepEqual(
    [at(2, 65, 2), at(3, 66, 3)].map((it) => alex.block(it).name),
    ['glass', 'air'],
  )
  await alex.say('/fill 0 0 0 100 100 100 air', /the limit is 32768/)
  await alex.say('/time set night', /13000/)
  await alex.until(() => alex.bot.time.timeOfDay === 13000)
  await alex.say('/summon cow 0 65 -5', /Summoned/)
  await alex.say('/kill @e', /Killed 1 mob/)
  await alex.until(() => alex.entities('item').length)
  await alex.until(() => !alex.entities('item').length)
  await alex.say('/setspawn 30 65 0', /30, 65, 0/)
  await alex.say('/kill', /Alex was killed/)
  await alex.until(() => alex.bot.entity.position.x === 30.5)
})

test("an owner's Anvil world is played on and never written to", async (t) => {
  const files = anvilWorld('hills', 'moss_block')
  const server = await Server.start(t, { ...files, 'modules/world/config.yml': 'base: hills' })
  let alex = await server.join('Alex')
  assert.ok(alex.bot.entity.position.distanceTo(at(8.5, 16, 8.5)) < 0.2)
  await alex.dig(at(10, 15, 8))
  await server.run('eco give Alex 1')
  await server.crash()
  alex = await server.join('Alex')
  assert.deepEqual(
    [at(10, 15, 8), at(11, 15, 8)].map((it) => alex.block(it).name),
    ['air', 'moss_block'],
  )
  const region = 'hills/region/r.0.0.mca'
  assert.deepEqual(fs.readFileSync(path.join(server.dir, region)), files[region])

  server.write({ 'modules/world/config.yml': 'base: starter' })
  await server.crash()
  alex = await server.join('Alex')
  assert.ok(alex.bot.entity.position.distanceTo(at(0.5, 65, 0.5)) < 0.2)
  assert.equal(alex.block(at(10, 15, 8)).name, 'stone')
})

// Mines: how they fill, and where the players in them go.
import assert from 'node:assert/strict'
import test from 'node:test'
import { sql } from './support/database.js'
import { at } from './support/player.js'
import { Server } from './support/server.js'

const WORLD = 'modules/world/config.yml'
const place = (server, name) => server.papi(name, '%player_x% %player_y% %player_z%')

test('a mine is full at the start, counts what is dug, warns, and refills early', async (t) => {
  const server = await Server.start(t, {
    [WORLD]: `
regions:
  pit:
    from: 200,64,200
    to: 201,64,201
    break: true
    build: true
    refill: {every: 1h, blocks: {MOSS_BLOCK: 0.5}, at-mined: 75%, exit: "205,65,205"}`,
  })
  const alex = await server.join('Alex')
  const mined = () =>
    server.papi('Alex', '%rungstone_region_mined_pit% %survivalcore_stats_counter_mines.blocks%')
  await alex.teleport(202, 65, 202)
  await alex.sees(at(200, 64, 200), 'moss_block')
  assert.match(await server.papi('Alex', '%rungstone_region_resets_pit%'), /^(59m|1h)/)
  await alex.dig(at(201, 64, 201))
  await alex.dig(at(202, 64, 200))
  assert.equal(await mined(), '25 1')

  await server.run('give Alex hay_block')
  await alex.place('hay_block', at(201, 64, 201))
  assert.equal(await mined(), '0 1')
  await alex.dig(at(200, 64, 201))
  await alex.dig(at(201, 64, 200))
  await alex.teleport(201, 64, 200)
  const lifted = alex.hears(/lifted out/)
  await server.run('setblock 200 64 200 air')
  await lifted
  assert.equal(await place(server, 'Alex'), '205 65 205')
  await alex.sees(at(200, 64, 200), 'moss_block')
  assert.equal(alex.block(at(201, 64, 201)).name, 'hay_block')

  await server.run('region set pit every 4s\nregion set pit warn 2s\nregion reset pit', /Refilled/)
  const warned = alex.hears(/refills in 2s/)
  await server.run('setblock 200 64 200 air\ntp Alex 200 64 200')
  await warned

  await server.kill('SIGTERM')
  assert.deepEqual(await sql(server, 'SELECT count(*) FROM block'), [[2]])
})

test('those in a covered mine go to its door or onto its roof, and never into rock', async (t) => {
  const server = await Server.start(t, {
    [WORLD]: `
regions:
  deep: {from: "200,20,200", to: "239,59,239", refill: {every: 1h, blocks: {CLAY: 1, TUFF: 1}}}`,
  })
  const [alex, sam] = [await server.join('Alex'), await server.join('Sam')]
  await server.run('fill 196 22 210 201 23 210 air\nfill 220 55 220 220 56 220 air')
  await alex.teleport(201, 22, 210)
  await sam.teleport(220, 55, 220)
  await server.run('region reset deep', /Refilled/)
  await alex.until(() => /clay|tuff/.test(alex.block(at(201, 22, 210)).name))
  await sam.until(() => /clay|tuff/.test(sam.block(at(220, 55, 220)).name))
  assert.equal(await place(server, 'Alex'), '199 22 210')
  assert.equal(await place(server, 'Sam'), '220 65 220')

  // What lay under the mine was never lost.
  await server.run('fill 220 55 220 220 56 220 air')
  await sam.teleport(220, 55, 220)
  await server.run('region delete deep', /Deleted/)
  await sam.sees(at(220, 55, 220), 'stone')
  await sam.until(() => sam.feet().y === 65)
})

test('rejoining lifts nobody through a ceiling, or into a closed region', async (t) => {
  const server = await Server.start(t, {
    [WORLD]: `
regions:
  lounge: {from: "200,65,200", to: "209,70,209", enter: false}`,
  })
  const [crawler, buried] = [await server.join('Alex'), await server.join('Sam')]
  const spawn = await place(server, 'Sam')
  await server.run('fill 220 55 220 220 56 220 air\nfill 205 55 205 205 56 205 air')
  await crawler.teleport(220, 55, 220)
  await buried.teleport(205, 55, 205)
  await crawler.quit()
  await buried.quit()
  await server.run('setblock 220 56 220 stone\nfill 205 55 205 205 56 205 stone')

  const alex = await server.join('Alex')
  await alex.sees(at(220, 56, 220), 'stone')
  const sam = await server.join('Sam')
  await sam.until(() => sam.feet().x !== 205)
  assert.equal(await place(server, 'Sam'), spawn)
  assert.equal(await place(server, 'Alex'), '220 55 220')
})

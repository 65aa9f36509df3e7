// Owners' own worlds and schematics, and their light.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import test from 'node:test'
import nbt from 'prismarine-nbt'
import * as anvil from './support/anvil.js'
import { sql } from './support/database.js'
import { time } from './support/packets.js'
import { at } from './support/player.js'
import { Server } from './support/server.js'

const WORLD = 'modules/world/config.yml'
const { blockStates, chunkOf, compounds, groundOf, levelDat, region } = anvil

const placed = (x, y, z, fields) => ({ x: nbt.int(x), y: nbt.int(y), z: nbt.int(z), ...fields })
const strings = (...lines) => nbt.list(nbt.string(lines))

/** The ground, with these blocks on it in a row along x. */
const row =
  (...blocks) =>
  (x, y, z) =>
    (y === 16 && z === 0 && blocks[x]) || groundOf('stone')(x, y)

function chunkOf1_12() {
  const Blocks = Array.from({ length: 4096 }, (_, cell) => [35, 68][cell] ?? 0)
  const Data = Array.from({ length: 2048 }, (_, pair) => (pair === 0 ? 0x3e : 0))
  const section = { Y: nbt.byte(1), Blocks: nbt.byteArray(Blocks), Data: nbt.byteArray(Data) }
  const sign = placed(17, 16, 0, { Text1: nbt.string('{"text":"Old"}') })
  const Level = nbt.comp({ Sections: compounds([section]), TileEntities: compounds([sign]) })
  return { DataVersion: nbt.int(1343), Level }
}

function chunkOf1_16() {
  const { palette, data } = blockStates(16, row('grass_path', 'red_banner'))
  const Patterns = compounds([{ Pattern: nbt.string('cre'), Color: nbt.int(15) }])
  const Level = nbt.comp({
    Status: nbt.string('full'),
    Sections: compounds([
      { Y: nbt.byte(-1) },
      { Y: nbt.byte(1), Palette: palette, BlockStates: data },
    ]),
    TileEntities: compounds([placed(1, 16, 16, { Patterns })]),
  })
  return { DataVersion: nbt.int(2586), Level }
}

function chunkOf26_1() {
  const click = nbt.comp({ action: nbt.string('run_command'), command: nbt.string('op Alex') })
  const messages = compounds([
    { text: nbt.string('New'), click_event: click },
    { '': nbt.string('sign') },
  ])
  const texture = { name: nbt.string('textures'), value: nbt.string('e30=') }
  const blocks = [
    'short_grass',
    'tuff_stairs[facing=west]',
    'tuff_bricks',
    'pale_oak_sign',
    'player_head',
  ]
  return chunkOf(row(...blocks), {
    DataVersion: nbt.int(4788),
    block_entities: compounds([
      placed(3, 16, 0, { front_text: nbt.comp({ messages }) }),
      placed(4, 16, 0, { profile: nbt.comp({ properties: compounds([texture]) }) }),
    ]),
  })
}

test('a read-only world of many versions is shown, and damage costs only its chunk', async (t) => {
  const regionFile = 'My Map v1.2/dimensions/minecraft/overworld/region/r.0.0.mca'
  const spawn = nbt.comp({ pos: nbt.intArray([3, 16, 3]), yaw: nbt.float(90) })
  const server = await Server.start(t, {
    [regionFile]: region([
      [0, 0, chunkOf26_1()],
      [1, 0, chunkOf1_12()],
      [0, 1, chunkOf1_16()],
      [1, 1, chunkOf(groundOf('stone'), { Status: nbt.string('minecraft:carvers') })],
      [2, 0, Buffer.from('not a chunk')],
      [2, 1, Buffer.from('nor this')],
    ]),
    'My Map v1.2/level.dat': anvil.gzipped({ Data: nbt.comp({ spawn }) }),
    [WORLD]: 'base: My Map v1.2\nreplace: {tuff_bricks: STONE_BRICKS}',
  })
  fs.chmodSync(path.join(server.dir, regionFile), 0o444)
  const alex = await server.join('Alex')
  assert.deepEqual(alex.feet(), at(3, 16, 3))

  await alex.sees(at(1, 16, 0), 'andesite_stairs')
  assert.equal(alex.block(at(1, 16, 0)).getProperties().facing, 'west')
  assert.match(alex.block(at(0, 16, 0)).name, /^(short_)?grass$/)
  assert.equal(alex.block(at(2, 16, 0)).name, 'stone_bricks')
  assert.equal(alex.sign(at(3, 16, 0)), 'New\nsign\n\n')
  assert.doesNotMatch(JSON.stringify(alex.blockData(at(3, 16, 0))), /op Alex/)
  assert.match(JSON.stringify(alex.blockData(at(4, 16, 0))), /e30=/)
  await alex.use(at(3, 16, 0))
  assert.deepEqual(alex.packets('open_sign_entity'), [])

  await alex.sees(at(16, 16, 0), 'red_wool')
  assert.equal(alex.sign(at(17, 16, 0)), 'Old\n\n\n')
  await alex.sees(at(0, 16, 16), 'dirt_path')
  assert.match(JSON.stringify(alex.blockData(at(1, 16, 16))), /"cre"|creeper/)
  for (const place of [at(16, 0, 16), at(32, 0, 0), at(32, 0, 16)]) await alex.sees(place, 'air')
  assert.equal(server.lines.filter((line) => /r\.0\.0\.mca is damaged/.test(line)).length, 1)

  const report = await server.tool('check')
  for (const line of [
    '1 chunk saved by 1.12 (data version 1343)',
    '1 chunk saved by 26.1 (data version 4788)',
    '1 half-generated chunk, not shown',
    'tuff_bricks: 1 block, shown as stone_bricks',
    'the chunk at x 32, z 16: it cannot be read',
    'no errors, 1 warning',
  ])
    assert.ok(report.includes(line), `${line} in ${report}`)
})

test('a spawn in a wall or in the void is reported, and players start on the ground', async (t) => {
  const server = await Server.start(t, {
    ...anvil.anvilWorld('map', 'stone'),
    'map/level.dat': levelDat(4, 3, 4),
    [WORLD]: 'base: map',
  })
  const start = async (name) => (await server.join(name)).feet()
  assert.match(await server.tool('check'), /4,3,4 is in a wall, so players start at 4,16,4/)
  assert.deepEqual(await start('Alex'), at(4, 16, 4))

  server.write({ 'map/level.dat': levelDat(500, 64, 2) })
  await server.crash()
  assert.match(await server.tool('check'), /500,64,2 is in the void/)
  assert.deepEqual(await start('Sam'), at(15, 16, 2))
})

test('a renamed world is named in the log and by check', async (t) => {
  const world = anvil.anvilWorld('Old Town', 'stone')
  const region = 'regions: {town: {base: Old Town, from: "0,0,0", to: "9,9,9"}}'
  const server = await Server.start(t, { ...world, [WORLD]: `base: Old Town\n${region}` })
  await server.run('setblock 1 20 1 dirt')
  await server.kill('SIGTERM')
  fs.renameSync(path.join(server.dir, 'Old Town'), path.join(server.dir, 'City'))

  server.write({ [WORLD]: `base: city.schem\n${region}` })
  await assert.rejects(server.tool('check'), ({ stdout }) => /did you mean `City`/.test(stdout))
  server.write({ [WORLD]: `base: City\n${region}` })
  assert.match(await server.tool('check'), /`Old Town` is not in the server folder/)
  await server.launch()
  assert.ok(server.lines.some((line) => /what players built in `Old Town` is stored/.test(line)))
})

test('a schematic stands in a void, with its lowest corner at 0, 64, 0', async (t) => {
  const front_text = nbt.comp({ messages: strings('Hub', '', '', '') })
  const blockAt = (x, y, z) => (y === 0 ? 'bricks' : x + z === 0 ? 'oak_sign' : 'air')
  const server = await Server.start(t, {
    'hub.schem': anvil.schematic([21, 2, 5], blockAt, { entities: [[[0, 1, 0], { front_text }]] }),
    [WORLD]: 'base: hub.schem',
  })
  const alex = await server.join('Alex')
  assert.deepEqual(alex.feet(), at(10, 65, 2))
  await alex.sees(at(20, 64, 4), 'bricks')
  await alex.sees(at(21, 64, 4), 'air')
  assert.equal(alex.sign(at(0, 65, 0)), 'Hub\n\n\n')
  assert.equal(alex.light(at(10, 63, 2)).sky, 12)

  // The crate and the panel of the starter world would be in plain view from here.
  await alex.sync()
  assert.deepEqual(alex.labels(), [])
  assert.match(await server.run('armorskinsadmin crate block list', /block/), /\b0\b|no block/i)
})

test('a half-generated chunk that players had built in stays in the world', async (t) => {
  const unfinished = chunkOf(groundOf('clay'), { Status: nbt.string('minecraft:features') })
  const server = await Server.start(t)
  await server.kill('SIGTERM')
  server.write({
    'map/region/r.0.0.mca': region([
      [0, 0, chunkOf(groundOf('stone'))],
      [1, 0, unfinished],
      [0, 1, unfinished],
    ]),
    'map/level.dat': levelDat(8, 16, 8),
    [WORLD]: 'base: map',
  })
  await sql(server, "INSERT INTO block VALUES ('main', 'map', 20, 16, 4, 'gold_block placed')")
  await server.launch()
  await server.run('setblock 4 16 20 gold_block', /Changed/)
  await server.crash()
  const alex = await server.join('Alex')
  for (const place of [at(20, 16, 4), at(4, 16, 20)]) await alex.sees(place, 'gold_block')
  assert.deepEqual(
    [at(20, 15, 4), at(4, 15, 20)].map((it) => alex.block(it).name),
    ['clay', 'air'],
  )
})

test('the village has shade and lamps, and a changed block relights what is around', async (t) => {
  const server = await Server.start(t)
  const alex = await server.join('Alex')
  const lit = (player, place, sky, block) =>
    player.until(() => player.light(place)?.sky === sky && player.light(place).block === block)
  await alex.sees(at(-20, 65, 24), 'air')
  assert.equal(alex.light(at(0, 65, 0)).sky, 15)
  assert.equal(alex.light(at(-20, 65, 24)).sky, 11)
  assert.equal(alex.light(at(0, 60, 0)).sky, 0)
  const lamp = alex.bot.findBlock({ matching: (it) => it.name === 'lantern' }).position
  assert.deepEqual(
    [lamp, lamp.offset(0, 1, 0)].map((it) => alex.light(it).block),
    [15, 14],
  )
  assert.equal(alex.checker.light.rainStopsAt(at(-20, 0, 18)), 70)

  // The room is on a corner of four chunks.
  await alex.teleport(158, 65, 158)
  await server.run('fill 157 66 157 163 70 163 stone hollow')
  await lit(alex, at(160, 67, 160), 0, 0)
  await server.run('setblock 159 67 159 torch')
  await lit(alex, at(162, 67, 162), 0, 8)
  await server.run('setblock 162 70 162 glass')
  await lit(alex, at(158, 67, 158), 7, 12)

  await server.crash()
  await lit(await server.join('Alex'), at(158, 67, 158), 7, 12)
})

test('saved light is used until a block near it changes', async (t) => {
  const chunk = chunkOf(groundOf('stone'), { isLightOn: nbt.byte(1) })
  chunk.sections.value.value.at(-1).SkyLight = nbt.byteArray(Array(2048).fill(0x55))
  const server = await Server.start(t, {
    'map/region/r.0.0.mca': region([[0, 0, chunk]]),
    [WORLD]: 'base: map\nspawn: 8,16,8',
  })
  const alex = await server.join('Alex')
  assert.equal(alex.light(at(8, 16, 8)).sky, 5)
  await server.run('setblock 1 16 1 stone')
  await alex.until(() => alex.light(at(8, 16, 8)).sky === 15)
})

test('with `light: full` all is bright, and with a `day-length` the sun moves', async (t) => {
  const ambient = (player) => {
    const sent = JSON.stringify([player.packets('login'), player.packets('registry_data')])
    return sent.match(/"ambient_light":\{"type":"float","value":([\d.]+)/)[1]
  }
  const server = await Server.start(t)
  assert.equal(ambient(await server.join('Alex')), '0')

  server.write({ [WORLD]: 'light: full\nday-length: 1m' })
  await server.crash()
  const alex = await server.join('Alex')
  assert.equal(ambient(alex), '1')
  assert.deepEqual(alex.packets('map_chunk')[0].skyLight, [])
  const [one, next] = [await alex.receives('update_time'), await alex.receives('update_time')]
  assert.equal((time(alex, next).ticks - time(alex, one).ticks) % 80, 0)
  assert.ok(time(alex, next).ticks > time(alex, one).ticks)
})

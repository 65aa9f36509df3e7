// What the game's own client needs of chunks and teleports, and mineflayer does without.
import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import test from 'node:test'
import zlib from 'node:zlib'
import nbt from 'prismarine-nbt'
import { at } from './support/player.js'
import { Server } from './support/server.js'

const SECTOR = 4096
const COLOURS = `white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue
  brown green red black`.split(/\s+/)

/** 32 by 32 chunks of random wool up to y = 191. Each takes 32 KiB, compressed or not. */
function noisyWorld() {
  const palette = (type, value) => nbt.list({ type, value })
  const wool = COLOURS.map((colour) => ({ Name: nbt.string(`minecraft:${colour}_wool`) }))
  const long = () => [randomBytes(4).readInt32BE(), randomBytes(4).readInt32BE()]
  const solid = () => ({
    palette: palette('compound', wool),
    data: nbt.longArray(Array.from({ length: 256 }, long)),
  })
  const air = { palette: palette('compound', [{ Name: nbt.string('minecraft:air') }]) }
  const section = (_, index) => ({
    Y: nbt.byte(index - 4),
    block_states: nbt.comp(index < 16 ? solid() : air),
    biomes: nbt.comp({ palette: palette('string', ['minecraft:plains']) }),
  })
  const sections = nbt.list(nbt.comp(Array.from({ length: 24 }, section)))
  const chunk = zlib.deflateSync(
    nbt.writeUncompressed(nbt.comp({ sections, block_entities: nbt.list() })),
  )
  const sectors = Math.ceil((chunk.length + 5) / SECTOR)
  const region = Buffer.alloc((2 + sectors) * SECTOR)
  for (let index = 0; index < 1024; index++) region.writeUInt32BE((2 << 8) | sectors, 4 * index)
  region.writeUInt32BE(chunk.length + 1, 2 * SECTOR)
  region.writeUInt8(2, 2 * SECTOR + 4)
  chunk.copy(region, 2 * SECTOR + 5)
  return {
    'noise/region/r.0.0.mca': region,
    'modules/world/config.yml': 'base: noise\nspawn: 104,192,104',
  }
}

/** The packets of these kinds that arrive from now on, in order. */
function record(player, ...kinds) {
  const packets = []
  player.client.on('packet', (data, { name }) => {
    if (kinds.includes(name)) packets.push({ ...data, name })
  })
  return packets
}

/**
 * Runs a command, and resolves with the `kinds` of packet sent in that same tick.
 * The server reads under 60 packets a tick, so it answers the completion in the next one.
 */
async function inTickOf(player, command, ...kinds) {
  const packets = record(player, 'tab_complete', ...kinds)
  player.client.socket.cork()
  player.bot.chat(command)
  for (let swings = 0; swings < 70; swings++) player.bot.swingArm()
  const completed = player.complete('/help')
  setImmediate(() => player.client.socket.uncork())
  await completed
  const end = packets.findIndex(({ name }) => name === 'tab_complete')
  return packets.slice(0, end)
}

const isPosition = (it) => it.name === 'position'
const isChunk = (x, z) => (it) => it.name === 'map_chunk' && it.x === x && it.z === z

test('a player who joins far away is told the centre before any chunk', async (t) => {
  const server = await Server.start(t)
  const earlier = await server.join('Alex')
  await earlier.teleport(400, 65, 400)
  await earlier.quit()
  const alex = server.connect('Alex')
  const packets = record(alex, 'update_view_position', 'map_chunk')
  await alex.ready()
  assert.deepEqual(packets[0], { name: 'update_view_position', chunkX: 25, chunkZ: 25 })
  assert.ok(isChunk(25, 25)(packets[1]))
})

test('the ground comes before a teleport, on both sides of a border', async (t) => {
  const server = await Server.start(t)
  const alex = await server.join('Alex')
  const packets = record(alex, 'position', 'map_chunk')
  await alex.teleport(800.1, 65, 808.5)
  const before = packets.slice(0, packets.findIndex(isPosition))
  assert.ok(before.some(isChunk(50, 50)) && before.some(isChunk(49, 50)))
})

test('a player is put back once the Anvil chunk under them has been read', async (t) => {
  const server = await Server.start(t, { ...noisyWorld(), 'server.yml': 'view-distance: 2' })
  const alex = await server.join('Alex')
  const packets = record(alex, 'position', 'map_chunk')
  await alex.teleport(408, 192, 408)
  const { x, y } = packets.slice(packets.findIndex(isChunk(25, 25))).find(isPosition) ?? {}
  assert.deepEqual([x, Math.fround(y)], [408.5, 192])
  assert.equal(await server.papi('Alex', '%player_y% %player_health%'), '192 20')
})

test('a view that is already loaded is sent over several ticks, nearest first', async (t) => {
  const server = await Server.start(t, { ...noisyWorld(), 'server.yml': 'view-distance: 3' })
  const [alex, sam] = [await server.join('Alex'), await server.join('Sam')]
  const hasWholeView = (player) => {
    const isNear = ({ x, z }) => Math.hypot(x - 25, z - 25) <= 4
    return player.until(() => player.packets('map_chunk').filter(isNear).length === 49)
  }
  await server.run('op Alex')
  await sam.teleport(408, 192, 408)
  await hasWholeView(sam)
  const chunks = await inTickOf(alex, '/tp 408 192 408', 'map_chunk')
  assert.ok(isChunk(25, 25)(chunks[0]))
  assert.ok(chunks.length <= 18, `${chunks.length} chunks of 32 KiB came in one tick`)
  await hasWholeView(alex)
})

test('a player who is moved back while turning keeps their own look', async (t) => {
  const server = await Server.start(t)
  const alex = await server.join('Alex')
  const { x, y, z, yaw, pitch } = await alex.moveByHand((move) => {
    move('position_look', { x: 50, y: 65, z: 0, yaw: 77, pitch: 33 })
    return alex.receives('position')
  })
  // Both are turns from wherever the player looks by then.
  assert.deepEqual([yaw, pitch], [0, 0])
  assert.ok(at(x, y, z).equals(at(0.5, 65, 0.5)))
  const relative = alex.packets('position').at(-1).flags
  assert.ok(relative === 0b11000 || (relative.yaw && relative.pitch))
})

test('a dig is acknowledged after its block update, and so is the use of an item', async (t) => {
  const server = await Server.start(t)
  const alex = await server.join('Alex')
  await alex.teleport(100, 65, 0)
  const packets = record(alex, 'block_change', 'acknowledge_player_digging')
  await alex.dig(at(102, 64, 0))
  assert.deepEqual(
    packets.slice(-2).map(({ name }) => name),
    ['block_change', 'acknowledge_player_digging'],
  )
  alex.client.write('use_item', { hand: 0 })
  await alex.receives('acknowledge_player_digging', (it) => it.sequenceId === alex.sequence)
})

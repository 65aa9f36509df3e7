import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import net from 'node:net'
import test from 'node:test'
import { Fuzzer } from './support/fuzzer.js'
import { seeded } from './support/random.js'
import { Server } from './support/server.js'
import { CLIENT, isRelayed } from './support/versions.js'

test('no value in a well-formed packet panics the server', async (t) => {
  const server = await Server.start(t)
  const alex = await server.join('Alex')
  const eve = await server.join('Eve', { physicsEnabled: false })
  for (const x of [1e300, NaN, -Infinity, 5000])
    eve.client.write('position', { x, y: 65, z: 0, onGround: true })
  eve.client.write('look', { yaw: NaN, pitch: Infinity, onGround: true })
  for (const teleportId of [0, 7, -1]) eve.client.write('teleport_confirm', { teleportId })
  for (const slotId of [-1, 9, 32767]) eve.client.write('held_item_slot', { slotId })
  for (const y of [-2048, 2047]) {
    eve.client.write('block_dig', {
      status: 2,
      location: { x: -33554432, y, z: 0 },
      face: 1,
      sequence: 0,
    })
  }
  for (const target of [0, 1, -5, 99999, eve.bot.entity.id]) eve.sendAttack(target)
  await eve.sync()
  assert.equal(await server.papi('Eve', '%player_x% %player_y%'), '0 65')

  const left = server.next(/Eve left/)
  eve.client.write('keep_alive', { keepAliveId: 1n })
  await left
  await alex.until(() => !alex.bot.players.Eve)
  await alex.say('still here', /Alex: still here/)
})

const skip = isRelayed(CLIENT) && 'the relay passes on only what it can read'

test('random bytes end at most their own connection, and fill no log', { skip }, async (t) => {
  const server = await Server.start(t, { 'server.yml': 'view-distance: 2' })
  const alex = await server.join('Alex')
  const [, [{ type }]] = alex.bot.registry.protocol.play.toServer.types.packet
  const knownIds = Object.keys(type[1].mappings).length
  const from = server.lines.length

  // Each has smaller bytes than the last, which more often make a packet that can be read.
  const fuzzers = [0, 3, 5, 7].map(async (shift) => {
    const fuzzer = new Fuzzer(server, `Eve${shift}`, CLIENT)
    const random = seeded(1 + shift)
    for (let id = 0; id < knownIds + 5; id++) {
      const body = Array.from({ length: random(40) }, () => random(256) >> shift)
      await fuzzer.send(Buffer.from([id, ...body]))
    }
    return fuzzer.logins
  })
  const logins = (await Promise.all(fuzzers)).reduce((sum, count) => sum + count)
  await alex.say('still here', /Alex: still here/)
  const isComingOrGoing = (line) => /Eve\d (joined|left)|^\[[+-]] Eve/.test(line)
  const remarks = server.lines.slice(from).filter((line) => !isComingOrGoing(line))
  assert.ok(logins > fuzzers.length, 'no malformed packet ended a connection')
  assert.ok(remarks.length <= 10, `after ${logins} logins:\n${remarks.join('\n')}`)
})

test('a flood is cut off, and a long line is refused', async (t) => {
  const server = await Server.start(t)
  const [alex, eve] = [await server.join('Alex'), await server.join('Eve')]
  const cutOff = server.next(/Eve was disconnected: You sent too much, too fast/)
  for (let count = 0; count < 20_000; count++) eve.client.write('arm_animation', { hand: 0 })
  await cutOff

  const refused = alex.hears(/at most 256/)
  alex.client.chat(`/${'a'.repeat(30_000)}`)
  await refused
  for (const length of [231, 232, 233, 256])
    await alex.say('b'.repeat(length), RegExp(`: b{${length}}$`))
})

test('a flood of packets that must be unpacked is cut off sooner', async (t) => {
  const server = await Server.start(t)
  const [alex, eve] = [await server.join('Alex'), await server.join('Eve')]
  const left = server.next(/Eve left/)
  // Half a mebibyte in 500 packets is within every other limit.
  const data = randomBytes(1000)
  for (let count = 0; count < 500; count++)
    eve.client.write('custom_payload', { channel: 'a:b', data })
  await left
  await alex.say('still here', /Alex: still here/)
})

test('an oversized packet ends only its own connection', async (t) => {
  const server = await Server.start(t)
  const alex = await server.join('Alex')
  // The relay would refuse to pass the larger one on.
  const larger = isRelayed(CLIENT) ? [] : [Buffer.alloc(3_000_000)]
  for (const data of [randomBytes(300_000), ...larger]) {
    const eve = await server.join('Eve')
    const left = server.next(/Eve left/)
    eve.client.write('custom_payload', { channel: 'a:b', data })
    await left
  }
  await alex.say('still here', /Alex: still here/)
})

test('many small steps go no further than a runner could', async (t) => {
  const server = await Server.start(t)
  const eve = await server.join('Eve', { physicsEnabled: false })
  for (let step = 1; step <= 50; step++)
    eve.client.write('position', { x: 9 * step, y: 65, z: 0.5, onGround: true })
  await eve.sync()
  assert.ok(Number(await server.papi('Eve', '%player_x%')) < 100)
})

test('connections that say nothing, or half a packet, are closed and keep nobody out', async (t) => {
  const server = await Server.start(t, { 'server.yml': 'max-players: 1' })
  const handshake = Buffer.from([7, 0, 0xfb, 0x05, 0, 0, 0, 2])
  const openings = [Buffer.alloc(0), handshake.subarray(0, 4), handshake, Buffer.alloc(9, 0xff)]
  const closed = Array.from({ length: 100 }, (_, index) => {
    const socket = net.connect(server.port, '127.0.0.1').resume()
    socket.write(openings[index % openings.length])
    return once(socket, 'close', { signal: AbortSignal.timeout(40_000) })
  })
  const alex = await server.join('Alex')
  await Promise.all(closed)
  await alex.say('still here', /Alex: still here/)
})

test('a client that stops reading is dropped, and its profile is freed', async (t) => {
  const server = await Server.start(t)
  const eve = await server.join('Eve')
  await server.run('eco give Eve 5')
  const left = server.next(/Eve left/)
  eve.client.socket.unpipe().pause()
  await left
  await (await server.join('Eve')).say('/balance', /\$5$/)
})

test('an admin command without its node does nothing, however it is spelt', async (t) => {
  const server = await Server.start(t)
  const eve = await server.join('Eve')
  for (const line of ['op Eve', 'ECO give Eve 5', 'lp user Eve parent add vip', 'stop', ' stop'])
    await eve.say(`/${line}`, /don't have permission/)
  await server.run('lp user Eve info', /default/)
  assert.equal(await server.balance('Eve'), '0.00')
})

import assert from 'node:assert/strict'
import test from 'node:test'
import { Server } from './support/server.js'

test('a second login takes over the profile, and the first is told why', async (t) => {
  const server = await Server.start(t)
  const first = await server.join('Alex')
  await server.run('eco give Alex 5')
  const second = await server.join('Alex')
  assert.match(await first.kicked(), /logged in from somewhere else/)
  await second.say('/balance', /\$5$/)
  assert.equal(second.count('stone_hoe'), 1)
  await server.run('list', /1 online: Alex$/)
})

test('a name that is malformed, or differs from a known one only in case, is refused', async (t) => {
  const server = await Server.start(t)
  await (await server.join('Alex')).quit()
  assert.match(await server.connect('aLEX').kicked(), /spelt Alex/)
  assert.match(await server.connect('§cRed').kicked(), /1 to 16 letters/)
  await server.run('balance red', /Unknown player/)
})

test('bans, the whitelist and a full server refuse with the reason', async (t) => {
  const server = await Server.start(t, { 'server.yml': 'max-players: 1' })
  const alex = await server.join('Alex')
  assert.match(await server.connect('Sam').kicked(), /full/)
  await server.run('tempban Alex 1h too loud')
  assert.match(await alex.kicked(), /banned for another 1h.\ntoo loud/)
  await server.crash()
  assert.match(await server.connect('Alex').kicked(), /banned/)
  await server.run('pardon Alex', /no longer banned/)
  await server.run('whitelist on')
  assert.match(await server.connect('Alex').kicked(), /whitelist/)
  await server.run('whitelist add alex')
  const back = await server.join('Alex')
  await server.run('kick Alex go to bed')
  assert.match(await back.kicked(), /go to bed/)
})

test('no packet panics the server', async (t) => {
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
  for (const target of [0, 1, -5, 99999])
    eve.client.write('use_entity', { target, mouse: 1, sneaking: false })
  await eve.sync()
  assert.equal(await server.papi('Eve', '%player_x% %player_y%'), '0 65')

  let seed = 1
  const byte = () => (seed = (seed * 48271) % 2147483647) & 0xff
  const keepAlive = 0x12
  for (let round = 0; round < 20; round++) {
    for (let id = 0; id < 0x38; id++) {
      const body = Array.from({ length: byte() % 40 }, () => byte() >> (round % 8))
      if (id !== keepAlive) eve.client.writeRaw(Buffer.from([id, ...body]))
    }
    await eve.sync()
  }
  const left = server.next(/Eve left/)
  eve.client.write('keep_alive', { keepAliveId: 1n })
  await left
  await alex.until(() => !alex.bot.players.Eve)
  await alex.say('still here', /Alex: still here/)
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

test('stop and SIGTERM save, tell the players, and exit 0', async (t) => {
  const server = await Server.start(t)
  let alex = await server.join('Alex')
  await alex.teleport(20, 65, 0)
  server.process.stdin.end('eco give Alex 7\n')
  await server.next(/Gave/)
  await alex.say('the console closed', /the console closed/)
  assert.equal(await server.kill('SIGTERM'), 0)
  assert.match(await alex.kicked(), /stopping/)

  await server.launch()
  alex = await server.join('Alex')
  assert.equal(await server.papi('Alex', '%player_x% %vault_eco_balance%'), '20 7.00')
  await server.run('op Alex')
  alex.bot.chat('/stop')
  assert.deepEqual(await server.exited, [0, null])
})

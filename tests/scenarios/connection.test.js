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

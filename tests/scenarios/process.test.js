// What the machine around a server can do to it. Clients are only witnesses here.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import fs from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import test from 'node:test'
import { sql } from './support/database.js'
import { WITH_RCON, connectRcon, rconPort } from './support/rcon.js'
import { BINARY, Server } from './support/server.js'

/** Starts the server again, through a command such as `nohup`. */
async function relaunch(server, ...prefix) {
  await server.kill('SIGTERM')
  server.spawn([
    ...prefix,
    BINARY,
    'run',
    '--bind',
    '127.0.0.1:0',
    '--dir',
    server.dir,
    '--offline',
  ])
  server.port = Number((await server.next(/listening on/)).split(':').at(-1))
}

async function connectSilently(port, count) {
  const sockets = []
  while (sockets.length < count) {
    const socket = net.connect(port, '127.0.0.1').on('error', () => {})
    sockets.push(socket.resume())
    await once(socket, 'connect')
  }
  return sockets
}

test('a hang-up saves and stops, and names who was disconnected', async (t) => {
  const server = await Server.start(t)
  const alex = await server.join('Alex')
  const kicked = alex.kicked()
  server.process.kill('SIGHUP')
  assert.deepEqual(await server.exited, [0, null])
  assert.match(await kicked, /stopping/)
  assert.match(server.lines.join('\n'), /Alex was disconnected[^]*saved and stopped/)
})

test('under nohup, a hang-up does nothing', async (t) => {
  const server = await Server.start(t)
  await relaunch(server, 'nohup')
  server.process.kill('SIGHUP')
  await (await server.join('Alex')).say('still here', /Alex: still here/)
})

for (const [how, put] of Object.entries({ copied: fs.copyFileSync, moved: fs.renameSync })) {
  test(`a backup that is ${how} over the live database stops the server, and is whole`, async (t) => {
    const server = await Server.start(t)
    await (await server.join('Alex')).quit()
    await server.run('eco give Alex 5', /Gave \$5/)
    const [backup, live] = ['copy.db', 'rungstone.db'].map((name) => path.join(server.dir, name))
    await server.tool('backup', backup)
    await server.run('eco give Alex 20', /Gave \$20/)
    put(backup, live)
    const outcome = await server.run('eco give Alex 100', /Gave \$100|was replaced/)
    assert.match(outcome, /was replaced/)
    assert.deepEqual(await server.exited, [1, null])
    await server.launch()
    assert.equal(await server.balance('Alex'), '5.00')
  })
}

test('a database that is moved away and back has all that was confirmed', async (t) => {
  const server = await Server.start(t)
  await (await server.join('Alex')).quit()
  await server.run('eco give Alex 5', /Gave \$5/)
  const [away, live] = ['away.db', 'rungstone.db'].map((name) => path.join(server.dir, name))
  fs.renameSync(live, away)
  assert.deepEqual(await server.exited, [1, null])
  fs.renameSync(away, live)
  await server.launch()
  assert.equal(await server.balance('Alex'), '5.00')
})

test('a console that nobody reads stops neither the game nor a shutdown', async (t) => {
  const server = await Server.start(t, WITH_RCON)
  const [alex, shop] = [await server.join('Alex'), await connectRcon(server)]
  server.process.stdout.pause()
  for (let count = 0; count < 150; count++) await shop.send(`papi parse --null ${'a'.repeat(3000)}`)
  await alex.say('still here', /Alex: still here/)
  const exited = once(server.process, 'exit')
  alex.checker.expectEnd()
  server.process.kill('SIGTERM')
  assert.deepEqual(await exited, [0, null])
  server.process.stdout.resume()
})

test('silent connections leave the server the files that it needs', async (t) => {
  const server = await Server.start(t)
  await relaunch(server, 'prlimit', '--nofile=256')
  const alex = await server.join('Alex')
  const sockets = await connectSilently(server.port, 300)
  assert.match(await server.run('rungstone reload', /eloaded/), /Reloaded, with 0/)
  await alex.say('/baltop', /Top Dollars/)
  for (const socket of sockets) socket.destroy()
  await server.join('Sam')
})

test('idle RCON connections make room for the owner, and a line is not logged for ever', async (t) => {
  const server = await Server.start(t, WITH_RCON)
  const shop = await connectRcon(server)
  await connectSilently(rconPort(server), 200)
  assert.match(await (await connectRcon(server)).send('list'), /online/)
  assert.match(await shop.send('list'), /online/)
  await server.run('list', /online/)
  assert.equal(server.lines.filter((line) => /to make room/.test(line)).length, 100)
  assert.equal(server.lines.filter((line) => /left out/.test(line)).length, 1)

  for (let count = 0; count < 32; count++) await connectRcon(server)
  assert.match(await (await connectRcon(server)).send('list'), /online/)
})

test('an RCON login that drips its bytes is cut off', async (t) => {
  const server = await Server.start(t, WITH_RCON)
  const [socket] = await connectSilently(rconPort(server), 1)
  socket.write(Buffer.from([0, 1, 0, 0]))
  const drip = setInterval(() => socket.write('a'), 1000)
  t.after(() => clearInterval(drip))
  await server.next(/did not log in within 5 seconds/)
})

test('the log names a damaged row, and a staff command with its author', async (t) => {
  const server = await Server.start(t)
  const alex = await server.join('Alex')
  await (await server.join('Bob')).quit()
  await server.run('op Alex', /operator/)
  const logged = server.next(/Alex ran \/eco give Bob 25/)
  await alex.say('/eco give Bob 25', /Gave/)
  await logged
  await server.run('baltop', /Bob/)
  await sql(server, "UPDATE variable SET number = 2500.5 WHERE name = 'economy.dollars'")
  const named = server.next(/Bob.*economy\.dollars/)
  await alex.say('/balance Bob', /cannot be read/)
  await named
  assert.match(await server.connect('Bob').kicked(), /could not be read/)
  await server.run('eco give Alex 1', /Gave/)
})

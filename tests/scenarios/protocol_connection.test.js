import assert from 'node:assert/strict'
import { once } from 'node:events'
import http from 'node:http'
import net from 'node:net'
import test from 'node:test'
import { setTimeout as after } from 'node:timers/promises'
import { Server } from './support/server.js'
import { LEGACY } from './support/versions.js'

const OLD_AND_NEW = [LEGACY, '26.1']
/** A loopback address, but not the one that the server takes for its own machine. */
const ELSEWHERE = '127.0.0.2'

const connectFromElsewhere = ({ port }) =>
  net.connect({ host: '127.0.0.1', port, localAddress: ELSEWHERE })

function fromElsewhere(server, version) {
  return { version, connect: (client) => client.setSocket(connectFromElsewhere(server)) }
}

/** `answer` is called for each question about a player. */
async function startOnline(t, answer) {
  const mojang = http.createServer((request, response) =>
    request.method === 'POST' ? response.writeHead(204).end() : answer(response),
  )
  await once(mojang.listen(0, '127.0.0.1'), 'listening')
  t.after(() => mojang.close().closeAllConnections())
  const sessionServer = `http://127.0.0.1:${mojang.address().port}`
  const server = await Server.start(t, { 'server.yml': `session-server: ${sessionServer}` }, [])
  const auth = (client, options) => {
    Object.assign(client, { username: 'Alex', session: { selectedProfile: { id: '0' } } })
    Object.assign(options, { haveCredentials: true, accessToken: 'token' }).connect(client)
  }
  return { server, account: { auth, sessionServer } }
}

test('the debug screen names the server, and the tab list has a latency', async (t) => {
  const server = await Server.start(t)
  for (const version of OLD_AND_NEW) {
    const alex = await server.join('Alex', { version })
    assert.equal(alex.bot.game.serverBrand, 'Rungstone')
    assert.ok(alex.bot.player.ping >= 0)
    await alex.quit()
  }
})

test('a frozen window may hold a keep-alive for 16 seconds, and not for ever', async (t) => {
  const server = await Server.start(t)
  const [slow, gone] = ['Slow', 'Gone'].map((name) => server.connect(name, { keepAlive: false }))
  const challenge = await slow.receives('keep_alive')
  await after(16_000)
  slow.client.write('keep_alive', challenge)
  await slow.until(() => slow.bot.player.ping >= 16_000)
  await gone.kicked()
  assert.match(JSON.stringify(gone.packets('kick_disconnect')), /disconnect\.timeout/)
  await slow.say('back again', /Slow: back again/)
})

test('a login outlasts a session server that takes seven seconds', async (t) => {
  const profile = JSON.stringify({ id: '0'.repeat(31) + '1', name: 'Alex', properties: [] })
  const { server, account } = await startOnline(t, (response) =>
    after(7000).then(() => response.end(profile)),
  )
  await (await server.join('Alex', account)).say('at last', /Alex: at last/)
})

test('while the session server fails, players are told, and the log is told once', async (t) => {
  const { server, account } = await startOnline(t, (response) => response.writeHead(503).end())
  for (const version of OLD_AND_NEW) {
    const alex = server.connect('Alex', { ...account, version })
    await alex.kicked()
    assert.match(alex.packets('disconnect')[0].reason, /multiplayer\.disconnect\.authservers_down/)
  }
  await server.run('list', /online/)
  assert.equal(server.lines.filter((line) => /session server fails/.test(line)).length, 1)
})

for (const threshold of [-1, 0, 100]) {
  test(`with a compression threshold of ${threshold}, packets of every length pass`, async (t) => {
    const server = await Server.start(t, { 'server.yml': `compression-threshold: ${threshold}` })
    for (const version of OLD_AND_NEW) {
      const alex = await server.join('Alex', { version })
      assert.equal(alex.packets('compress')[0]?.threshold ?? -1, threshold)
      // One of these is exactly 100 bytes long on its way in, and an answer on its way out.
      const lengths = Array.from({ length: 85 }, (_, index) => index + 1)
      for (const length of lengths) alex.bot.chat('a'.repeat(length))
      await alex.sync()
      assert.equal(alex.chat.filter((line) => /Alex: a+$/.test(line)).length, lengths.length)
      await alex.quit()
    }
  })
}

test('one address has only so many players, and is told so', async (t) => {
  const server = await Server.start(t, { 'server.yml': 'players-per-address: 1' })
  const alex = await server.join('Alex', fromElsewhere(server, LEGACY))
  for (const version of OLD_AND_NEW) {
    const sam = server.connect('Sam', fromElsewhere(server, version))
    assert.match(await sam.kicked(), /Too many players are connected from your address/)
  }
  await Promise.all([server.join('Kim'), server.join('Robin')])
  await alex.quit()
  await server.join('Sam', fromElsewhere(server, '26.1'))
})

test('one address has only so many logins at once, which keeps nobody else out', async (t) => {
  const server = await Server.start(t, { 'server.yml': 'logins-per-address: 2' })
  const silent = []
  for (let count = 0; count < 3; count++) {
    silent.push(connectFromElsewhere(server).resume())
    await once(silent.at(-1), 'connect')
  }
  const closings = silent.map((socket) => once(socket, 'close'))
  await Promise.race(closings)
  assert.equal(silent.filter((socket) => socket.closed).length, 1)
  const alex = await server.join('Alex')
  await Promise.all(closings)
  // A connection counts until the server too has seen it close.
  await alex.sync()
  await server.join('Sam', fromElsewhere(server, LEGACY))
})

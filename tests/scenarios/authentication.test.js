import assert from 'node:assert/strict'
import { once } from 'node:events'
import http from 'node:http'
import { json } from 'node:stream/consumers'
import test from 'node:test'
import { Server } from './support/server.js'
import { Velocity } from './support/velocity.js'
import { CLIENT, LEGACY } from './support/versions.js'

const ID = '0123456789abcdef0123456789abcdef'
const bare = (uuid) => uuid.replaceAll('-', '')

/** Knows one account, and vouches for it to the server that its client says it is joining. */
async function startSessionServer(t) {
  let joining
  const server = http.createServer(async (request, response) => {
    const asked = new URL(request.url, 'http://127.0.0.1').searchParams
    if (request.method === 'POST') joining = (await json(request)).serverId
    if (asked.get('username') !== 'Alex' || asked.get('serverId') !== joining)
      return response.writeHead(204).end()
    const properties = [{ name: 'textures', value: 'e30=' }]
    response.end(JSON.stringify({ id: ID, name: 'Alex', properties }))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.after(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

async function isTurnedAway(player) {
  await once(player.bot, 'end').catch(() => {})
  assert.deepEqual(player.packets('login'), [])
}

for (const version of new Set([LEGACY, '26.1', CLIENT])) {
  test(`online at ${version}, an account plays encrypted, and an impostor does not`, async (t) => {
    const sessionServer = await startSessionServer(t)
    const server = await Server.start(t, { 'server.yml': `session-server: ${sessionServer}` }, [])
    const auth = (client, options) => {
      Object.assign(client, { username: 'Alex', session: { selectedProfile: { id: ID } } })
      Object.assign(options, { haveCredentials: true, accessToken: 'token' }).connect(client)
    }
    const alex = await server.join('Alex', { auth, sessionServer, version })
    assert.equal(alex.packets('encryption_begin').length, 1)
    assert.equal(bare(await server.papi('Alex', '%player_uuid%')), ID)
    await isTurnedAway(server.connect('Alex', { version }))
    await isTurnedAway(server.connect('Alex&serverId=1', { version }))

    await alex.open('/menu')
    alex.client.write('position', { x: 1e300, y: 65, z: 0, onGround: true })
    await alex.say('hello', /Alex: hello/)
    await server.run('kick Alex good night')
    assert.match(await alex.kicked(), /good night/)
  })

  test(`behind Velocity at ${version}, only what the secret signed is believed`, async (t) => {
    const files = { 'server.yml': 'authentication: velocity\nvelocity-secret: sesame' }
    const server = await Server.start(t, files, [])
    await isTurnedAway(server.connect('Alex', { version }))
    await isTurnedAway(new Velocity('guess', { version }).connect(server, 'Alex'))
    await new Velocity('sesame', { version }).send('Alex', server)
    const uuid = await server.papi('Alex', '%player_uuid%')
    assert.equal(bare(uuid), Velocity.uuidOf('Alex').toString('hex'))
  })
}

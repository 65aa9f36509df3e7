import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import net from 'node:net'
import test from 'node:test'
import { LINK, WEB_FLAGS, dashboardUrl, logIn, newLink } from './support/dashboard.js'
import { startPostgres } from './support/postgres.js'
import { Server } from './support/server.js'

const FLAGS = ['--offline', ...WEB_FLAGS]
const PAGES = ['/', '/economy', '/progress', '/crates', '/players', '/audit', '/audit.csv']

/** Asks again until the answer passes. The dashboard hears from the tick once a second. */
async function answers(server, url, status) {
  for (let tries = 0; tries < 2000; tries++) {
    if ((await fetch(url)).status === status) return
    await server.run('rungstone status', /^Tick/)
  }
  assert.fail(`${url} never answered with ${status}`)
}

/** Sends raw bytes, and resolves with what came back before the connection was closed. */
function rawReply(url, request) {
  const socket = net.connect(new URL(url).port, '127.0.0.1').on('error', () => {})
  let reply = ''
  socket.on('data', (bytes) => (reply += bytes)).write(request)
  return new Promise((resolve) => socket.on('close', () => resolve(reply)))
}

test('only staff get a link, it works once, and nothing is shown without it', async (t) => {
  const server = await Server.start(t, {}, FLAGS)
  const url = dashboardUrl(server)
  const alex = await server.join('Alex')
  assert.doesNotMatch(await alex.say('/rungstone web', /permission|Unknown/), LINK)
  await server.run('op Alex')
  const link = LINK.exec(await alex.say('/rungstone web', LINK))[0]
  const sent = JSON.stringify(alex.packets('system_chat').at(-1))
  assert.ok(sent.includes('open_url') && sent.split(link).length === 3, 'the link can be clicked')
  for (const path of [...PAGES, '/login?token=', '/login?token=guess']) {
    const reply = await fetch(url + path)
    assert.equal(reply.status, 403, path)
    assert.doesNotMatch(await reply.text(), /Alex/)
  }

  const get = await logIn(link)
  assert.equal((await fetch(link)).status, 403)
  for (const path of PAGES) assert.equal((await get(path)).status, 200, path)
  await alex.say('/eco give Alex 12.5', /Gave/)
  const csv = await (await get('/audit.csv?staff=alex&kind=money')).text()
  assert.match(csv, /"Alex",.*"money","dollars",12\.50,"\/eco by Alex"\n$/)

  const unused = await newLink(server)
  await alex.say('/rungstone web logout', /logged out/)
  assert.deepEqual([(await get('/')).status, (await fetch(unused)).status], [403, 403])
})

test('the dashboard is off by default', async (t) => {
  const server = await Server.start(t)
  await server.run('rungstone web', /dashboard is off/)
  assert.doesNotMatch(server.lines.join('\n'), /dashboard is at/)
})

test('a large or a slow request is refused, and silent connections keep nobody out', async (t) => {
  const url = dashboardUrl(await Server.start(t, {}, FLAGS))
  const slow = Array.from({ length: 100 }, () => rawReply(url, 'GET /health HTTP/1.1\r\n'))
  assert.equal((await fetch(`${url}/health`)).status, 200)
  const large = `GET /health HTTP/1.1\r\nHost: a\r\nCookie: ${'a'.repeat(100_000)}\r\n\r\n`
  assert.doesNotMatch(await rawReply(url, large), /200 OK/)
  const withBody = 'POST /logout HTTP/1.1\r\nHost: a\r\nContent-Length: 999999999\r\n\r\n'
  assert.match(await rawReply(url, withBody), /^HTTP\/1.1 413/)
  for (const reply of await Promise.all(slow)) assert.doesNotMatch(reply, /200 OK/)
})

test('promtool accepts the metrics, and health follows the database', async (t) => {
  const postgres = await startPostgres(t)
  const files = { 'server.yml': 'web: {metrics-token: in the file}' }
  Object.assign(process.env, { RUNGSTONE_DATABASE: postgres.url, RUNGSTONE_METRICS_TOKEN: 'abc' })
  const server = await Server.start(t, files, FLAGS).finally(() => {
    delete process.env.RUNGSTONE_DATABASE
    delete process.env.RUNGSTONE_METRICS_TOKEN
  })
  const url = dashboardUrl(server)
  const get = await logIn(await newLink(server))
  for (const path of PAGES) assert.equal((await get(path)).status, 200, path)

  const fromAfar = (token) => {
    const headers = { 'x-forwarded-for': '192.0.2.1', authorization: `Bearer ${token}` }
    return fetch(`${url}/metrics`, { headers })
  }
  for (const token of ['', 'in the file']) assert.equal((await fromAfar(token)).status, 401)
  const metrics = await (await fromAfar('abc')).text()
  assert.match(metrics, /^rungstone_tick_seconds_count [1-9]/m)
  execFileSync('promtool', ['check', 'metrics'], { input: metrics })

  await postgres.order('stop')
  await answers(server, `${url}/health`, 503)
  assert.match(await (await get('/')).text(), /Stalled/)
  assert.equal((await get('/economy')).status, 503)
  await postgres.order('start')
  await answers(server, `${url}/health`, 200)
})

import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import test from 'node:test'
import { Load, LOAD_FILES } from './support/load.js'
import { startPostgres } from './support/postgres.js'
import { Server } from './support/server.js'

const SECONDS = Number(process.env.OUTAGE_SECONDS ?? 7)

async function liveThroughOutage(t, server, begin, end) {
  const load = new Load(server)
  await load.join()
  const [alex] = load.players
  load.start()
  await load.confirms(20)
  const warned = alex.hears(/database is not answering/)
  await begin()
  await warned
  const confirmed = load.confirmations
  await alex.say('/reclaim', /Saving is paused/)
  assert.match(await server.connect('Late').kicked(), /cannot reach its database/)
  let status
  do {
    await alex.say('still here', /Alex: still here/)
    status = await server.run('rungstone status', /no commit for/)
  } while (Number(/for (\d+)s/.exec(status)[1]) < SECONDS)
  t.diagnostic(`${server.lines.findLast((line) => /^Tick/.test(line))}. ${status}`)
  assert.equal(load.confirmations, confirmed)

  const relieved = alex.hears(/database is back/)
  await end()
  await relieved
  await load.confirms(10)
  load.stop()
  const inMemory = await load.audit()
  await server.crash()
  await load.join()
  assert.deepEqual(await load.audit(), inMemory)
}

test(`play goes on for ${SECONDS} seconds without PostgreSQL, and all is then saved`, async (t) => {
  const postgres = await startPostgres(t)
  const server = await Server.start(t, LOAD_FILES, postgres.flags)
  const order = (word) => () => postgres.order(word)
  await liveThroughOutage(t, server, order('stop'), order('start'))
})

test('play goes on while the disk takes no more, and all is then saved', async (t) => {
  const server = await Server.start(t, LOAD_FILES)
  const limit = (bytes) => () =>
    execFileSync('prlimit', [`--pid=${server.process.pid}`, `--fsize=${bytes}:`])
  await liveThroughOutage(t, server, limit(0), limit('unlimited'))
})

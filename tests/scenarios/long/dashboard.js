// Times each page of the dashboard on a large database: node long/dashboard.js [postgres]
import { execFileSync } from 'node:child_process'
import test from 'node:test'
import { WEB_FLAGS, logIn, newLink } from '../support/dashboard.js'
import { sql } from '../support/database.js'
import { monthOfPlay } from '../support/month.js'
import { startPostgres } from '../support/postgres.js'
import { NEW_FOLDER, Server } from '../support/server.js'

const PLAYERS = Number(process.env.PLAYERS ?? 100_000)
const ROWS = Number(process.env.ROWS ?? 5_000_000)
const RUNS = 5
const PAGES = [
  '/',
  '/economy',
  '/progress',
  '/crates',
  '/players?name=yer9999',
  '/players?uuid=00000000-0000-4000-8000-100000000007',
  '/audit',
  '/audit?kind=vote',
  '/audit?player=Player7',
  '/audit?staff=Nobody',
]

test(`the dashboard with ${PLAYERS} players and ${ROWS} audit rows`, async (t) => {
  const postgres = process.argv.includes('postgres') && (await startPostgres(t))
  const flags = [...(postgres ? postgres.flags : ['--offline']), ...WEB_FLAGS]
  const server = await Server.start(t, NEW_FOLDER, flags)
  const run = async (statement) =>
    postgres ? execFileSync('psql', [postgres.url, '-Atc', statement]) : sql(server, statement)

  await server.kill('SIGTERM')
  for (const statement of monthOfPlay({ players: PLAYERS, rows: ROWS, now: Date.now() })) {
    await run(statement)
  }
  if (postgres) await run('VACUUM ANALYZE')
  const launched = performance.now()
  await server.launch()
  while (String(await run('SELECT at FROM audit WHERE is_summed IS NULL LIMIT 1')).trim()) {
    await new Promise((resolve) => setTimeout(resolve, 2000))
  }
  t.diagnostic(`the rows were added up in ${Math.round((performance.now() - launched) / 1000)} s`)

  const get = await logIn(await newLink(server))
  for (const page of PAGES) {
    const times = []
    for (let count = 0; count < RUNS; count++) {
      const began = performance.now()
      const reply = await get(page)
      await reply.text()
      if (!reply.ok) throw new Error(`${page} answered with ${reply.status}`)
      times.push(Math.round(performance.now() - began))
    }
    t.diagnostic(`${page}: ${times.toSorted((a, b) => a - b).join(', ')} ms`)
  }
})

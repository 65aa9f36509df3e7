import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import test from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { Load, LOAD_FILES } from './support/load.js'
import { startPostgres } from './support/postgres.js'
import { seeded } from './support/random.js'
import { Server } from './support/server.js'

const KILLS = Number(process.env.KILLS ?? 4)

const DATABASES = {
  SQLite: async () => ['--offline'],
  PostgreSQL: async (t) => (await startPostgres(t)).flags,
}

for (const [name, flags] of Object.entries(DATABASES)) {
  test(`${KILLS} SIGKILLs under load on ${name} lose and duplicate nothing`, async (t) => {
    const server = await Server.start(t, LOAD_FILES, await flags(t))
    const [load, random] = [new Load(server), seeded()]
    await load.join()
    let totals
    for (let kill = 0; kill < KILLS; kill++) {
      load.start()
      await load.confirms(1 + random(20))
      // So that the kill falls anywhere in a tick, and not always just after a commit.
      await setTimeout(random(100))
      load.stop()
      await server.crash()
      await load.join()
      totals = await load.audit()
    }
    assert.ok(totals.crop && totals.kit && totals.prize && totals.gems)
    t.diagnostic(JSON.stringify(totals))
  })

  test(`a backup of ${name} taken under load restores, and moves to PostgreSQL`, async (t) => {
    const server = await Server.start(t, LOAD_FILES, await flags(t))
    const [load, copy] = [new Load(server), path.join(server.dir, 'copy.db')]
    await load.join()
    load.start()
    await load.confirms(30)
    const before = load.confirmations
    await server.tool('backup', copy, ...server.flags.slice(1))
    await load.confirms(10)
    load.stop()
    await server.kill()

    const empty = await startPostgres(t)
    await server.tool('transfer', '--from', copy, empty.url)
    await assert.rejects(server.tool('transfer', '--from', copy, empty.url), /already used/)
    for (const ending of ['-wal', '-shm'])
      fs.rmSync(path.join(server.dir, `rungstone.db${ending}`), { force: true })
    fs.renameSync(copy, path.join(server.dir, 'rungstone.db'))
    const books = []
    for (server.flags of [['--offline'], empty.flags]) {
      load.forget()
      await server.launch()
      await load.join()
      books.push(await load.audit())
      await server.kill()
    }
    assert.deepEqual(books[0], books[1])
    assert.ok(books[0].crop + books[0].kit + books[0].prize >= before)
  })
}

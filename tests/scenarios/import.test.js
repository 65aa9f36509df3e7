import assert from 'node:assert/strict'
import test from 'node:test'
import { fileURLToPath } from 'node:url'
import { startPostgres } from './support/postgres.js'
import { NEW_FOLDER, Server } from './support/server.js'

const OLD_SERVER = fileURLToPath(new URL('../old_server', import.meta.url))

/** Its folder is made by an import. */
class Imported extends Server {
  async launch() {
    if (this.database) this.write({ 'server.yml': `database: ${this.database}` })
    this.report = await this.tool('import', 'server', OLD_SERVER)
    await super.launch()
  }
}

test('a player of the old server finds their money, rank, groups, kits and menus', async (t) => {
  const server = await Imported.start(t, NEW_FOLDER)
  await assert.rejects(server.tool('import', 'server', OLD_SERVER), /in use by a server/)
  assert.match(await server.connect('Banned').kicked(), /Took the spawn apart/)
  const alex = await server.join('Alex')
  await alex.say('/balance', /\$1,234\.56/)
  await alex.say('/homes', /cabin/)
  await alex.say('/kit starter', /already|once/)
  await alex.say('/kit feast', /Feast/)
  await alex.has('bread', 8)
  assert.equal(await server.balance('Alex'), '1219.56')

  await alex.open('/bakery')
  await alex.press(/Bake a pie/)
  await alex.press(/Buy a cake/)
  await alex.has('cake', 1)
  assert.equal(alex.count('pumpkin_pie'), 0)
  await alex.say('/rankup claim', /ranked up to squire/i)
  assert.equal(await server.balance('Alex'), '189.56')
  assert.equal(await server.papi('Alex', '%luckperms_primary_group_name%'), 'squire')
  await alex.has('tripwire_hook', 1)

  await (await server.join('Sam')).say('Hello', /muted/)

  const newcomer = await server.join('Newcomer')
  await newcomer.say('/pay Alex 1', /permission|Unknown/)
  await newcomer.open('/bakery')
  assert.equal((await newcomer.button(/For donors/)).slot, 0)
})

test('an import into PostgreSQL brings the money once', async (t) => {
  const { url } = await startPostgres(t)
  class OnPostgres extends Imported {
    database = url
  }
  const server = await OnPostgres.start(t, NEW_FOLDER)
  await assert.rejects(server.tool('import', 'server', OLD_SERVER), /is running on this database/)
  await server.kill('SIGTERM')
  await server.launch()
  assert.match(server.report, /Imported: \$0\.00/)
  await server.join('Alex')
  assert.equal(await server.balance('Alex'), '1234.56')
})

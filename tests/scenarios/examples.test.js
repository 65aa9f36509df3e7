import assert from 'node:assert/strict'
import { once } from 'node:events'
import net from 'node:net'
import path from 'node:path'
import test from 'node:test'
import { at, words } from './support/player.js'
import { BINARY, NO_KIT, Server } from './support/server.js'
import { ping } from './support/status.js'
import { LEGACY } from './support/versions.js'

/** One of `examples/`, named by the first flag. */
class Example extends Server {
  async launch() {
    const spare = net.createServer().listen(0, '127.0.0.1')
    await once(spare, 'listening')
    this.port = spare.address().port
    await once(spare.close(), 'close')
    const program = path.join(path.dirname(BINARY), 'examples', this.flags[0])
    this.spawn([program, this.dir, `127.0.0.1:${this.port}`])
    // Valence begins to listen with the first tick, so a second reply comes after that.
    for (const line of ['list', 'list']) await this.run(line, /online/)
  }

  /** Valence's own networking speaks one version. */
  connect(name, options = { version: LEGACY }) {
    return super.connect(name, options)
  }
}

// Today's examples, and those of version 1 as they were released.
for (const prefix of ['', 'released_']) {
  test(`${prefix}own_server adds the plugins to a world of its own`, async (t) => {
    const files = {
      'modules/farming/categories.yml': 'categories: {wheat: {tracked: [WHEAT]}}',
      'modules/rankup/ranks.yml': `ranks: {reaper: {order: 1,
        requirements: [{type: counter, key: farming.harvested, amount: 2}]}}`,
    }
    const server = await Example.start(t, files, [`${prefix}own_server`])
    // This server sends no health, which `join` would wait for.
    const alex = server.connect('Alex')
    await alex.until(() => alex.ground()?.name === 'farmland')
    await alex.say('/rankup claim', /cannot rank up/)
    for (const x of [2, 3]) await alex.dig(at(x, 65, 4))
    await alex.open('/rankup')
    await Promise.all([server.next(/Alex is now reaper/), alex.press(/Click to rank up/)])
    await server.run('stop', /stopping/)
    assert.deepEqual(await server.exited, [0, null])
  })

  test(`${prefix}own_module has a command, a placeholder, a requirement and a token`, async (t) => {
    const files = {
      ...NO_KIT,
      'modules/scripts/rules.yml': 'rules: {kind: {trigger: chat, tokens: ["KARMA:2"]}}',
      'modules/sidebar/config.yml': 'lines: ["Karma %karma_points%"]',
      'modules/rankup/ranks.yml':
        'ranks: {saint: {order: 1, requirements: [{type: karma, amount: 3}]}}',
    }
    const server = await Example.start(t, files, [`${prefix}own_module`])
    const alex = await server.join('Alex')
    await alex.say('thanks', /thanks/)
    await alex.say('/rankup claim', /Karma: 2 \/ 3/)
    await alex.say('/reclaim', /You collected/)
    await alex.say('/karma', /Alex has 3 karma/)
    await alex.until(() => alex.sidebar() === 'Karma 3')
    await alex.say('/rankup claim', /ranked up/)
    assert.match(await server.run('script list', /KARMA/), /KARMA:<amount> Adds karma/)
  })
}

for (const version of [LEGACY, '26.1']) {
  test(`kits is a whole module on the public interface, at ${version}`, async (t) => {
    const server = await Example.start(t, NO_KIT, ['kits'])
    const alex = await server.join('Alex', { version })
    await alex.say('/kits claim farmer', /\$20/)
    await alex.say('/kits claim miner', /permission/)
    await alex.say('/kits claim <red>', /no kit called <red>/)
    assert.equal(await server.papi('Alex', '%kits_ready%'), '1')

    await alex.open('/kits')
    await Promise.all([alex.hears(/claimed the Starter kit/), alex.press(/^Starter\nClick/)])
    await Promise.all([alex.hears(/Use the Farmer kit/), alex.press(/^Farmer\nClick/)])
    await Promise.all([alex.button(/^Starter\nClaimed/), alex.button(/^Farmer\nReady in/)])
    await alex.close()

    await server.crash()
    const back = await server.join('Alex', { version })
    await Promise.all([back.has('bread', 5), back.has('bone_meal', 16)])
    await back.say('/balance', /\$10$/)
    await back.say('/kits claim starter', /once|already/)
    await server.run('kitsadmin reset Alex', /Alex can claim 2 kits again/)
    await back.say('/kits claim starter', /claimed the Starter kit/)
    await back.say('/balance', /\$10$/)
  })
}

test('with one more call, every version joins a plain Valence server', async (t) => {
  const server = await Example.start(t, {}, ['every_version'])
  assert.equal(words((await ping(server)).description), 'An island of moss')
  for (const version of [LEGACY, '1.21.11', '26.1', '26.2', '26.3']) {
    const alex = server.connect(`V${version.replaceAll('.', '_')}`, { version })
    await alex.until(() => alex.ground()?.name === 'moss_block')
    assert.match(alex.bot.registry.biomes[alex.ground().biome.id].name, /moss/)
    await alex.open('/rankup')
    await alex.button(/^Settler/)
  }
})

import assert from 'node:assert/strict'
import test from 'node:test'
import { startPostgres } from './support/postgres.js'
import { NO_KIT, Server } from './support/server.js'
import { Velocity } from './support/velocity.js'

const [SURVIVAL, SPECTATOR] = [0, 3]
const HOPS = Number(process.env.HOPS ?? 10)
const FILES = {
  ...NO_KIT,
  'server.yml': 'authentication: velocity\nvelocity-secret: sesame\nview-distance: 2',
  'modules/armorskin/skins.yml': 'skins: {ruby: {}}',
  'modules/armorskin/config.yml': 'crate: {reward: ITEM, spin-frames: 0, start-keys: 2}',
  'modules/variables/variables.yml': 'variables: {exp: {}, pot: {scope: global, start: 100}}',
}

async function startNetwork(t) {
  const { url } = await startPostgres(t)
  const start = (id) => Server.start(t, FILES, ['--database', url, '--server-id', id])
  return [new Velocity('sesame'), ...(await Promise.all(['north', 'south'].map(start)))]
}

/** Asks once a tick, until news of another server has arrived. */
async function comesTo(server, name, text, expected) {
  for (let asked = 0; asked < 400; asked++) {
    if ((await server.papi(name, text)) === expected) return
  }
  assert.equal(await server.papi(name, text), expected)
}

test(`after ${HOPS} hops, spending keys that consoles grant, the balance is exact`, async (t) => {
  const [proxy, ...servers] = await startNetwork(t)
  let alex = await proxy.send('Alex', servers[1])
  for (let hop = 0; hop < HOPS; hop++) {
    const grant = (server) => server.run('armorskinsadmin keys give Alex 2', /Alex (has|wherever)/)
    // The grants and a last opening race the hand-over.
    const granted = Promise.all(servers.map(grant))
    alex.bot.chat('/wardrobe crate 1')
    alex = await proxy.send('Alex', servers[hop % 2])
    await granted
    await alex.open('/wardrobe crate 1')
    await alex.close()
  }
  const books = '%exyliaarmorskin_keys% %survivalcore_stats_counter_crates.opened%'
  const prizes = alex.count('phantom_membrane')
  assert.ok(prizes >= HOPS)
  await Promise.all(servers.map((server) => server.crash()))
  await comesTo(servers[0], 'Alex', books, `${2 + 4 * HOPS - prizes} ${prizes}`)
  t.diagnostic(`${2 + 4 * HOPS} keys granted, ${prizes} spent`)
})

test('a frozen server is taken over, and writes nothing when it wakes', async (t) => {
  const [proxy, north, south] = await startNetwork(t)
  await proxy.send('Alex', north)
  await north.run('eco give Alex 5', /Gave/)
  north.process.kill('SIGSTOP')
  north.process.stdin.write('eco give Alex 1000\nvariables add global pot 1\n')
  await south.run('eco give Alex 20', /wherever they are/)
  const alex = await proxy.send('Alex', south)
  assert.match(JSON.stringify(alex.packets('action_bar')), /Fetching your progress/)
  // Only a spectator's loading screen closes without a chunk, and the tab list says who is one.
  const listed = alex.packets('player_info').flatMap((packet) => packet.data)
  const modes = listed.filter((entry) => entry.player).map((entry) => entry.gamemode)
  assert.deepEqual(modes, [SPECTATOR, SURVIVAL])
  assert.equal(alex.packets('player_remove').length, 1)
  await alex.say('/balance', /\$25$/)

  north.process.kill('SIGCONT')
  assert.deepEqual(await north.exited, [1, null])
  assert.match(north.lines.at(-1), /taken over/)
  assert.doesNotMatch(north.lines.join('\n'), /Gave \$1,000/)
  await south.crash()
  assert.equal(await south.papi('Alex', '%vault_eco_balance% %rungstone_var_pot%'), '25.00 100')
})

test('boosters, groups, global variables, payments and rankings span the servers', async (t) => {
  const [proxy, north, south] = await startNetwork(t)
  const [alex, sam] = [await proxy.send('Alex', north), await proxy.send('Sam', south)]
  await north.run('boostersadmin global money 2 1h')
  await north.run('lp group default permission set rungstone.command.time')
  const add = (server) => server.run('variables add global pot 1')
  await Promise.all([north, south, north, south].map(add))
  for (const server of [north, south])
    await comesTo(
      server,
      '--null',
      '%survivalcore_boosters_global_money% %rungstone_var_pot%',
      '2 104',
    )
  await sam.say('/time set noon', /time/i)
  assert.doesNotMatch(sam.chat.at(-1), /permission/)

  await north.run('eco give Alex 30')
  const paid = sam.hears(/Alex paid you \$20/)
  await alex.say('/pay Sam 20', /You paid Sam/)
  await paid
  await alex.say('/baltop', /2\. Alex - \$10/)
  assert.match(alex.chat.at(-2), /1\. Sam - \$20/)
  await north.run('rungstone status', /this is north, beside south/)
  await north.run('rungstone wipe economy confirm', /first stop the other servers: south/)
})

test('a second login on another server, with no proxy to end the first, takes over', async (t) => {
  const [proxy, north, south] = await startNetwork(t)
  const first = await proxy.send('Alex', north)
  await north.run('give Alex diamond 3')
  const second = proxy.connect(south, 'Alex')
  assert.match(await first.kicked(), /logged in from somewhere else/)
  await second.ready()
  assert.equal(second.count('diamond'), 3)
})

test('a login that one server refuses does not throw the player off another', async (t) => {
  const [proxy, north, south] = await startNetwork(t)
  const alex = await proxy.send('Alex', north)
  await south.run('whitelist on', /is on/)
  assert.match(await proxy.connect(south, 'Alex').kicked(), /whitelist/)
  assert.match(await north.run('list', /online/), /Alex/)
  await alex.say('still here', /Alex: still here/)
})

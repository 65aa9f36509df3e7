// Votes on the wire, and the books of a launched server through kills and across two servers.
import assert from 'node:assert/strict'
import test from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { startPostgres } from './support/postgres.js'
import { seeded } from './support/random.js'
import { NO_KIT, Server } from './support/server.js'
import { connect, voteV1, voteV2, VOTIFIER } from './support/votifier.js'

const KILLS = Number(process.env.KILLS ?? 3)
const FILES = {
  ...NO_KIT,
  'server.yml': `view-distance: 2\n${VOTIFIER}`,
  'modules/world/config.yml': 'regions: {}',
  'modules/votes/votes.yml': `{sites: {list: {url: "https://example.org/vote"}},
    vote: {money: 100, keys: {coal: 1}}}`,
  'modules/shop/shops.yml': 'shops: {a: {items: {glass: {material: GLASS, price: 7}}}}',
  'modules/kits/kits.yml':
    'kits: {a: {price: 11, keys: {clay: 1}}, once: {max-uses: 1}, daily: {cooldown: 1d}}',
  'modules/travel/warps.yml': 'warps: {a: {at: "0,65,0", price: 13}}',
  'modules/travel/config.yml': 'homes: 1',
  'modules/land/config.yml': '{max-claims: 1, price: 17}',
  'modules/crates/crates.yml': `crates:
    coal: {spin-frames: 2, prizes: {a: {weight: 1, items: [{material: COAL}]}}}
    clay: {opening: INSTANT, prizes: {a: {weight: 1, items: [{material: CLAY}]}}}`,
}
const COUNTERS = {
  votes: 'votes.total',
  bought: 'shop.bought',
  kits: 'kits.a.claimed',
  warps: 'travel.warped',
  claims: 'land.claimed',
  coal: 'crates.coal.opened',
  clay: 'crates.clay.opened',
}

async function books(server) {
  const text = Object.values(COUNTERS).map((it) => `%survivalcore_stats_counter_${it}%`)
  const values = (await server.papi('Alex', text.join(' '))).split(' ').map(Number)
  return Object.fromEntries(Object.keys(COUNTERS).map((name, at) => [name, values[at]]))
}

test('votes of both versions are paid once, and a bad one holds up nothing', async (t) => {
  const server = await Server.start(t, FILES)
  const alex = await server.join('Alex')
  const idle = []
  for (let count = 0; count < 40; count++) idle.push(await connect(server))
  idle.at(-1).socket.write(Buffer.from([0x73, 0x3a, 0, 200, 1]))

  for (const [changes, cause] of [
    [{ token: 'guess' }, /token/],
    [{ challenge: 'old' }, /challenge/],
    [{ address: 'x'.repeat(5000) }, /larger|^$/],
    [{ username: '@a' }, /name/],
  ]) {
    const answer = await voteV2(server, 'Alex', 1, changes)
    assert.notEqual(answer.status, 'ok')
    assert.match(answer.error ?? '', cause)
  }
  const noise = await connect(server)
  noise.socket.write(Buffer.alloc(256, 7))
  await noise.ended

  for (const stamp of [1, 1]) assert.equal((await voteV2(server, 'Alex', stamp)).status, 'ok')
  for (const stamp of [2, 2, 1]) await voteV1(server, 'alex', stamp)
  await alex.open('/vote')
  await alex.button(/Your votes: 2/)
  await Promise.all([alex.hears(/example.org/), alex.press(/List[^]*\$100/)])
  await server.run('op Alex')
  await alex.say('/voteadmin fake Alex', /Thank you/)
  assert.equal(await server.balance('Alex'), '300.00')
  await Promise.all(idle.map(({ ended }) => ended))
})

const DATABASES = {
  SQLite: async () => ['--offline'],
  PostgreSQL: async (t) => (await startPostgres(t)).flags,
}
const COMMANDS = ['shop buy glass', 'kit a', 'warp a', 'claim', 'unclaim']
COMMANDS.push('crates open clay', 'crates open coal')
const RECEIPTS = {
  bought: /You bought/,
  kits: /got the kit/,
  warps: /You are at/,
  claims: /is yours/,
}

for (const [name, flags] of Object.entries(DATABASES)) {
  test(`after ${KILLS} SIGKILLs on ${name}, the books of votes and spending add up`, async (t) => {
    const server = await Server.start(t, FILES, await flags(t))
    const [random, heard, answered] = [seeded(), [], new Set()]
    let alex = await server.join('Alex')
    let stamp = 0
    for (let kill = 0; kill < KILLS; kill++) {
      const before = await books(server)
      for (let round = 0; round < 3; round++) {
        const own = ++stamp
        const vote = voteV2(server, 'Alex', own).then(
          ({ status }) => status === 'ok' && answered.add(own),
          () => {},
        )
        if (round < 2) await vote
        for (const command of COMMANDS) alex.bot.chat(`/${command}`)
        if (round < 2) await alex.sync()
      }
      // So that the kill falls anywhere in a tick, and not always just after a commit.
      await setTimeout(random(100))
      await server.crash()
      heard.push(...alex.chat)
      alex = await server.join('Alex')
      assert.ok((await books(server)).votes >= Math.max(answered.size, before.votes + 2))
    }

    // A site sends again what it is not sure of.
    for (let own = 1; own <= stamp; own++) await voteV2(server, 'Alex', own)
    await alex.sync()
    const done = await books(server)
    const { votes, bought, kits, warps, claims, coal, clay } = done
    assert.equal(votes, stamp)
    assert.ok(Object.values(done).every(Boolean), JSON.stringify(done))
    const left = 100 * votes - 7 * bought - 11 * kits - 13 * warps - 17 * claims
    assert.equal(Number(await server.balance('Alex')), left)
    const keys = await server.papi('Alex', '%rungstone_keys_coal% %rungstone_keys_clay%')
    assert.equal(keys, `${votes - coal} ${kits - clay}`)
    assert.deepEqual(
      ['glass', 'coal', 'clay'].map((item) => alex.count(item)),
      [bought, coal, clay],
    )
    for (const [what, receipt] of Object.entries(RECEIPTS))
      assert.ok(heard.filter((line) => receipt.test(line)).length <= done[what], what)
  })
}

test('homes, cooldowns, limits and votes hold across two servers', async (t) => {
  const { flags } = await startPostgres(t)
  const start = (id) => Server.start(t, FILES, [...flags, '--server-id', id])
  const [north, south] = await Promise.all(['north', 'south'].map(start))
  let alex = await north.join('Alex')
  await Promise.all([alex.hears(/Thank you/), voteV2(south, 'Alex', 1), voteV2(north, 'Alex', 1)])
  await alex.say('/sethome', /now here/)
  await alex.say('/claim', /is yours/)
  for (const kit of ['once', 'daily']) await alex.say(`/kit ${kit}`, /You got/)
  await alex.quit()

  alex = await south.join('Alex')
  await voteV2(north, 'Alex', 1)
  await alex.say('/home', /on the server north/)
  await alex.say('/sethome other', /can have 1 home/)
  await alex.say('/claim', /can own 1 chunk/)
  await alex.say('/kit once', /as often as you can/)
  await alex.say('/kit daily', /23h|1d/)
  assert.equal(await south.balance('Alex'), '83.00')
})

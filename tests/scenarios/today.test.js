import assert from 'node:assert/strict'
import test from 'node:test'
import { dye, trim } from './support/items.js'
import { CRATE, earnFirstRank, wearFirstSkin } from './support/newcomer.js'
import { tooltip } from './support/player.js'
import { SHIPPED, Server } from './support/server.js'

const CHEST = 4
const BOOKS = [
  '%survivalcore_rankup_rank_id%',
  '%survivalcore_stats_counter_farming.harvested%',
  '%survivalcore_stats_counter_crates.opened%',
  '%vault_eco_balance%',
  '%exyliaarmorskin_keys%',
  '%exyliaarmorskin_unlocked%',
].join(' ')

/** Joins, and sneaks out of the tour. */
async function arrive(server, name, version) {
  const player = await server.join(name, { version })
  await player.sneak()
  await player.until(() => player.chat.some((line) => /Harvest the wheat/.test(line)))
  return player
}

/** Waits until each viewer sees Sam in dyed armor, and resolves with its one trim pattern. */
async function skinSeenBy(viewers) {
  const patterns = viewers.map(async (viewer) => {
    const chest = () => viewer.bot.players.Sam?.entity?.equipment[CHEST]
    await viewer.until(() => dye(chest()) !== undefined && trim(viewer, chest()))
    assert.equal(chest().name, 'leather_chestplate')
    return trim(viewer, chest()).pattern
  })
  const [pattern, ...others] = await Promise.all(patterns)
  for (const other of others) assert.equal(other, pattern)
  return pattern
}

const contents = (player) => player.bot.inventory.items().map(({ name, count }) => [name, count])

test('a 26.1 client plays the shipped game, older ones watch, and it survives SIGKILL', async (t) => {
  const server = await Server.start(t, SHIPPED)
  const watchers = [await arrive(server, 'Alex', '1.20.1'), await arrive(server, 'Kim', '1.21.11')]
  let sam = await arrive(server, 'Sam', '26.1')
  await earnFirstRank(sam)
  await wearFirstSkin(sam)
  await skinSeenBy(watchers)
  await sam.close()

  // The shipped game puts keys on the player's account, so only the console has one to hand out.
  await server.run('armorskinsadmin item key Sam')
  await sam.hold('tripwire_hook')
  await sam.open(() => sam.use(CRATE))
  const isNew = /New!/.test(tooltip(await sam.button(/New!|Duplicate/)))
  await sam.close()
  assert.equal(sam.count('tripwire_hook'), 0)

  const pattern = await skinSeenBy(watchers)
  const books = await server.papi('Sam', BOOKS)
  // A duplicate gives the key back, and does not count as an opening.
  assert.match(books, isNew ? /^settler 60 2 \S+ 0 2$/ : /^settler 60 1 \S+ 1 1$/)
  const belongings = contents(sam)
  await server.crash()

  sam = await server.join('Sam', { version: '26.1' })
  const alex = await server.join('Alex', { version: '1.20.1' })
  const kim = await server.join('Kim', { version: '1.21.11' })
  assert.equal(await skinSeenBy([alex, kim]), pattern)
  assert.equal(trim(sam, sam.bot.inventory.slots[6]).pattern, pattern)
  assert.equal(await server.papi('Sam', BOOKS), books)
  assert.deepEqual(contents(sam), belongings)
})

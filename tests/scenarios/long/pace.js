// Holds `rungstone pace` to account: node --test long/pace.js. It takes MINUTES, or else 35.
import assert from 'node:assert/strict'
import test from 'node:test'
import { Farmer } from '../support/farmer.js'
import { SHIPPED, Server } from '../support/server.js'

const SECONDS = 60 * Number(process.env.MINUTES ?? 35)
const TOLERANCE = 0.25

/** The rows of the report's first lap. */
function readRanks(report) {
  const lap = report.split('\n\n').find((part) => part.startsWith('Lap 1'))
  const rows = lap.matchAll(/^ {2}(\w+) +\S+ +(\d+):(\d+):(\d+) +\S+ +\S+ *(\S*)/gm)
  return [...rows].map(([, name, hours, minutes, seconds, gives]) => {
    return { name, gives, seconds: 3600 * hours + 60 * minutes + Number(seconds) }
  })
}

test('a bot reaches each rank within a quarter of the time that pace gives', async (t) => {
  const server = await Server.start(t, SHIPPED)
  const ranks = readRanks(await server.tool('pace', '--hours', '2'))
  const sam = await server.join('Sam')
  await sam.sneak()
  const opens = Object.fromEntries(ranks.map(({ name, gives }) => [name, gives]))
  const farmer = new Farmer(sam, { opens })
  await farmer.play(SECONDS)
  await Promise.all([farmer.walk, farmer.errands])

  const misses = []
  for (const { name, seconds } of ranks) {
    const played = farmer.ranks.get(name)
    if (!played && seconds * (1 + TOLERANCE) > SECONDS) break
    t.diagnostic(`${name}: ${seconds} s by pace, ${played?.toFixed()} s played`)
    if (!(Math.abs(played - seconds) <= TOLERANCE * seconds)) misses.push(name)
  }
  assert.deepEqual(misses, [])
})

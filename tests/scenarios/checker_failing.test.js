import assert from 'node:assert/strict'
import test from 'node:test'
import { Server } from './support/server.js'
import { LEGACY } from './support/versions.js'

const UNKNOWN_PACKET = Buffer.from([0, 0xfa, 0x01])

/** A server whose test ends, and is judged, when `end` is called. */
async function startJudged(t) {
  let judge
  let verdict
  const end = () => (verdict ??= judge())
  t.after(() => end().catch(() => {}))
  const server = await Server.start({ after: (hook) => (judge = hook) })
  return { server, end, alex: await server.join('Alex', { version: LEGACY }) }
}

test('a breach rejects every wait at once, and fails the test at its end', async (t) => {
  const { server, end, alex } = await startJudged(t)
  const waits = Promise.allSettled([alex.hears(/never/), server.next(/never/)])
  alex.client.splitter.push(UNKNOWN_PACKET)
  for (const { reason } of await waits) assert.match(reason.message, /"a packet is known/)
  await assert.rejects(alex.sync(), /"a packet is known/)
  await assert.rejects(end(), /"a packet is known/)
})

test("a relay's complaint fails the test as a breach does", async (t) => {
  const { end, alex } = await startJudged(t)
  alex.client.emit('error', Object.assign(new Error('a wrong layout'), { isBreach: true }))
  await assert.rejects(end(), /a wrong layout/)
})

test('a packet that the server could not translate fails the test', async (t) => {
  const { server, end, alex } = await startJudged(t)
  await Promise.all([server.next(/cannot be/), alex.say('this cannot be translated', /cannot be/)])
  await assert.rejects(end(), /cannot be translated/)
})

import assert from 'node:assert/strict'
import test from 'node:test'
import nbt from 'prismarine-nbt'
import { encode, framed, listen } from './support/mock_server.js'
import { ALL, OLD, catches, catchesFromTheStart } from './support/rule_test.js'
import { ping } from './support/status.js'

/** A plugin message of exactly `size` bytes. */
function payload(mock, size) {
  const empty = mock.encode('custom_payload', { channel: 'a:b', data: Buffer.alloc(0) })
  return Buffer.concat([empty, Buffer.alloc(size - empty.length)])
}

const keepAlive = (mock) => mock.encode('keep_alive', { keepAliveId: 1n })

catches('an unknown packet id', /is known.*has the id 250/, ALL, (mock, isFaulty) =>
  mock.sendBody(isFaulty ? Buffer.from([0xfa, 0x01]) : keepAlive(mock)),
)

catches('a spare byte', /keep_alive has 1 spare/, ALL, (mock, isFaulty) =>
  mock.sendBody(Buffer.concat([keepAlive(mock), Buffer.alloc(isFaulty ? 1 : 0)])),
)

catches('a bad packet, unless it follows a kick', /is known/, ALL, async (mock, isFaulty) => {
  if (!isFaulty) await mock.send('kick_disconnect', { reason: mock.honest.text('Bye') })
  await mock.sendBody(Buffer.from([0xfa, 0x01]))
})

catches('a packet that is cut short', /is known.*Read error/, ALL, (mock, isFaulty) =>
  mock.sendBody(keepAlive(mock).subarray(0, isFaulty ? -1 : undefined)),
)

catches('a frame of 2 MiB', /size limits.*frame/, OLD, (mock, isFaulty) =>
  mock.sendBody(payload(mock, isFaulty ? 2 ** 21 : 2 ** 21 - 1)),
)

catches('a long string', /size limits.*32768/, ALL, (mock, isFaulty) => {
  const matches = [{ match: 'a'.repeat(isFaulty ? 32_768 : 32_767) }]
  return mock.send('tab_complete', { transactionId: 0, start: 0, length: 0, matches })
})

catches('long text', /size limits.*262145/, OLD, (mock, isFaulty) => {
  const content = `"${'a'.repeat(isFaulty ? 262_143 : 262_142)}"`
  return mock.send('system_chat', { content, isActionBar: false })
})

catchesFromTheStart('over 2 MiB of NBT', /size limits.*NBT/, OLD, async (mock, isFaulty) => {
  await mock.compress(256)
  await mock.play()
  const pages = nbt.list(nbt.string(Array(isFaulty ? 70 : 60).fill('a'.repeat(32_000))))
  await mock.send('set_slot', mock.honest.slot(9, mock.honest.item('book', { tag: { pages } })))
})

for (const line of ['a plain', 'an encrypted']) {
  const catchesOnLine = (fault, breach, script) =>
    catchesFromTheStart(`${fault} on ${line} line`, breach, ALL, async (mock, isFaulty) => {
      if (line === 'an encrypted') mock.encrypt()
      await mock.compress(256)
      await mock.play()
      await script(mock, isFaulty)
    })
  catchesOnLine('no compression at the threshold', /server sent 256 bytes unc/, (mock, isFaulty) =>
    mock.sendBody(payload(mock, 256), !isFaulty),
  )
  catchesOnLine('compression below the threshold', /server sent 255 bytes com/, (mock, isFaulty) =>
    mock.sendBody(payload(mock, 255), isFaulty),
  )
  catchesOnLine("a client's wrong threshold", /client sent 256 bytes unc/, (mock, isFaulty) => {
    if (isFaulty) mock.client.compressor.compressionThreshold++
    return mock.clientSends('custom_payload', { channel: 'a:b', data: Buffer.alloc(251) })
  })
}

catches('a drop for a slow keep-alive', /15 s to answer/, ALL, async (mock, isFaulty) => {
  await mock.send('keep_alive', { keepAliveId: 1n })
  mock.pass(isFaulty ? 8_000 : 15_000)
  await mock.hangUp()
})

catchesFromTheStart('a drop for a slow login', /login may take/, ALL, (mock, isFaulty) => {
  mock.pass(isFaulty ? 5_000 : 30_000)
  return mock.hangUp()
})

catches('30 s of silence', /never silent/, ALL, async (mock, isFaulty) => {
  mock.pass(16_000)
  if (!isFaulty) await mock.send('keep_alive', { keepAliveId: 1n })
  mock.pass(16_000)
})

/** Pings a server that gives this reply. */
async function pingFor(t, reply) {
  const listener = await listen(t)
  const response = JSON.stringify(reply)
  listener.on('connection', (socket) =>
    socket.once('data', () =>
      socket.write(framed(encode('1.20.1', 'status', 'server_info', { response }))),
    ),
  )
  return ping(listener.address(), '1.20.1')
}

test('the checker catches a status reply that is too long', async (t) => {
  const ofLength = (length) => ({ description: 'a'.repeat(length - '{"description":""}'.length) })
  assert.deepEqual(await pingFor(t, ofLength(32_767)), ofLength(32_767))
  await assert.rejects(pingFor(t, ofLength(32_768)), /status reply is at most/)
})

test('the checker catches an icon that is not 64 by 64', async (t) => {
  const ofSide = (side) => {
    const header = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1')
    const png = Buffer.concat([header, Buffer.from([0, 0, 0, 64, 0, 0, 0, side])])
    return { favicon: `data:image/png;base64,${png.toString('base64')}` }
  }
  assert.deepEqual(await pingFor(t, ofSide(64)), ofSide(64))
  await assert.rejects(pingFor(t, ofSide(32)), /icon.*64 by 32/)
})

import assert from 'node:assert/strict'
import { once } from 'node:events'
import net from 'node:net'
import { buffer } from 'node:stream/consumers'
import test from 'node:test'
import protocol from 'minecraft-protocol'
import mineflayer from 'mineflayer'
import { check } from './support/checker/index.js'
import { Server } from './support/server.js'
import { ping } from './support/status.js'
import { words } from './support/text.js'

const RELEASES = '1.20.1, 1.21.11, 26.1, 26.2, 26.3'

/** The header of a PNG, which is all that the server and the checker read, and then padding. */
function icon(side, bytes) {
  const file = Buffer.alloc(bytes)
  file.write('\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR', 'latin1')
  file.writeUInt32BE(side, 16)
  file.writeUInt32BE(side, 20)
  return file
}

test('the list shows each supported version as its own, with who is online', async (t) => {
  const server = await Server.start(t, { 'server.yml': 'max-players: 7\nmotd: [Hello]' })
  await server.join('Alex')
  const protocols = { '1.20.1': 763, '1.21.11': 774, 26.1: 775, 26.2: 776, 26.3: 777 }
  for (const [version, protocol] of Object.entries(protocols)) {
    const entry = await ping(server, version)
    assert.deepEqual(entry.version, { name: RELEASES, protocol })
    assert.deepEqual(entry.players, { online: 1, max: 7 })
    assert.equal(words(entry.description), 'Hello')
  }
})

test('any other version is told which to use, in the list and at login', async (t) => {
  const server = await Server.start(t)
  const address = { host: '127.0.0.1', port: server.port }
  for (const version of ['1.8.8', '1.19.4', '1.20.2', '1.21.8']) {
    const entry = await protocol.ping({ ...address, version })
    assert.deepEqual(entry.version, { name: RELEASES, protocol: 763 })
    const client = protocol.createClient({ ...address, version, username: 'Alex' })
    const [{ reason }] = await once(client, 'disconnect')
    assert.equal(words(reason), `Join with one of these versions of Minecraft: ${RELEASES}.`)
  }

  const beforeNetty = net.connect(address)
  beforeNetty.write(Buffer.from([0xfe, 0x01]))
  const fields = (await buffer(beforeNetty)).subarray(3).swap16().toString('utf16le').split('\0')
  assert.deepEqual([fields[2], fields[4], fields[5]], [RELEASES, '0', '100'])
})

test('an icon that a client could not show is left out, and check says why', async (t) => {
  const largest = icon(64, 22 * 1024)
  const server = await Server.start(t, { 'server-icon.png': largest })
  assert.equal((await ping(server)).favicon, `data:image/png;base64,${largest.toString('base64')}`)
  for (const [file, cause] of [
    [icon(64, 30_000), /server-icon.png is not shown, because it is larger than 22 KiB/],
    [icon(128, 100), /not 64 by 64 pixels/],
    ['GIF89a', /not a PNG/],
  ]) {
    server.write({ 'server-icon.png': file })
    await server.crash()
    assert.equal((await ping(server)).favicon, undefined)
    assert.match(await server.tool('check'), cause)
  }
})

test("a client without the game's data pack is sent all of it, and plays", async (t) => {
  const server = await Server.start(t)
  for (const version of ['1.21.11', '26.1']) {
    const address = { host: '127.0.0.1', port: server.port }
    const bot = mineflayer.createBot({ ...address, version, username: 'Alex', viewDistance: 2 })
    const checker = check(bot._client, { name: version })
    server.watch(checker)
    bot.on('error', () => {})
    const entries = []
    bot._client.on('registry_data', (registry) => entries.push(...registry.entries))
    await once(bot, 'spawn', { signal: AbortSignal.timeout(45_000) })
    assert.ok(entries.length > 300 && entries.every((entry) => entry.value))
    checker.expectEnd()
    await Promise.all([server.next(/Alex left/), bot.quit()])
  }
})

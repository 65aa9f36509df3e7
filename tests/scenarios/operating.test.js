import assert from 'node:assert/strict'
import { once } from 'node:events'
import fs from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import test from 'node:test'
import { PASSWORD, WITH_RCON, connectRcon, rconPort } from './support/rcon.js'
import { BINARY, Server } from './support/server.js'
import { until } from './support/wait.js'

test('RCON needs its password, and answers once a command is stored', async (t) => {
  const server = await Server.start(t, WITH_RCON)
  const connect = (password) => connectRcon(server, password)
  await assert.rejects(connect('wrong'), /Authentication failed/)
  const garbage = net.connect(rconPort(server), '127.0.0.1').on('error', () => {})
  garbage.write('GET / HTTP/1.1\r\n\r\n')
  await new Promise((resolve) => garbage.resume().on('close', resolve))

  const alex = await server.join('Alex')
  await (await server.join('Sam')).quit()
  const [shop, votes] = await Promise.all([PASSWORD, PASSWORD].map(connect))
  const [, silent] = await Promise.all([alex.hears(/Sale/), shop.send('broadcast &aSale')])
  assert.equal(silent, '')
  assert.match(await shop.send('baltop'), /Top Dollars/)
  assert.match(await shop.send('eco give Nobody 5'), /Unknown player/)
  const replies = await Promise.all([shop.send('eco give Sam 5'), votes.send('/eco give Alex 7')])
  await server.crash()
  assert.match(replies.join('\n'), /^.*Gave \$5 to Sam.*\n.*Gave \$7 to Alex.*$/)
  assert.deepEqual([await server.balance('Sam'), await server.balance('Alex')], ['5.00', '7.00'])
  assert.match(await server.run('eco history Sam', /\+\$5/), /by RCON/)
})

test('RCON is off by default, and the log file has what the console showed', async (t) => {
  const server = await Server.start(t)
  await (await server.join('Alex')).say('hello there', /hello there/)
  await server.run('eco give Alex 5', /Gave/)
  assert.equal(await server.kill('SIGTERM'), 0)
  const days = fs.readdirSync(path.join(server.dir, 'logs'))
  const log = days.map((day) => server.read(`logs/${day}`)).join('')
  assert.match(log, /Alex joined[^]*Alex: hello there[^]*> eco give Alex 5[^]*saved and stopped/)
  assert.doesNotMatch(log, /RCON/)
})

/** The binary on a pseudo-terminal, which then says how it was left. */
class OnTerminal extends Server {
  screen = ''

  async launch() {
    const run = `${BINARY} run --offline --bind 127.0.0.1:0 --dir ${this.dir}; stty -a`
    this.spawn(['env', 'TERM=xterm', 'script', '-qfec', run, '/dev/null'])
    this.process.stdout.on('data', (bytes) => (this.screen += bytes))
    this.port = Number(/listening on .*:(\d+)/.exec(await this.next(/listening on/))[1])
    await this.type('', /> /)
  }

  async type(keys, shown) {
    const from = keys ? this.screen.length : 0
    this.process.stdin.write(keys)
    const check = () => shown.test(this.screen.slice(from))
    await until(this.process.stdout, 'data', check, () => JSON.stringify(this.screen.slice(from)))
  }
}

test('the console completes, remembers, and keeps a half-typed line below the log', async (t) => {
  const server = await OnTerminal.start(t)
  await server.type('eco gi\t', /ve/)
  await server.join('Alex')
  await server.type('', /Alex joined[^]*> eco give/)
  await server.type(' Al\t', /ex/)
  await server.type(' 5\r', /who now has \$5/)
  await server.type('\x1b[A\r', /who now has \$10/)
  await server.type('eco give Alex 1\reco give Alex 2\r', /who now has \$13/)
  const closed = once(server.process, 'close')
  await server.type('\x03', /saved and stopped[^]* icanon .* echo /)
  await closed
  assert.match(server.read('.console-history'), /eco give Alex 5/)
})

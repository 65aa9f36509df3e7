import assert from 'node:assert/strict'
import { execFile, spawn } from 'node:child_process'
import { EventEmitter, once } from 'node:events'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import readline from 'node:readline'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { Player } from './player.js'
import { failWaits, nextLine, resumeWaits } from './wait.js'

const built = fileURLToPath(new URL('../../../target/debug/rungstone', import.meta.url))
export const BINARY = process.env.RUNGSTONE_BINARY ?? built

/** No first-join kit, so that a test starts with an empty inventory. */
export const NO_KIT = { 'modules/welcome/config.yml': 'first-join: {commands: []}' }

const NO_TOUR = { 'modules/scripts/rooms/village.yml': 'enabled: false' }

/** A test types faster than anyone. */
const NO_CHAT_LIMIT = { 'modules/core/config.yml': 'chat-limit: {then-one-every: 0}' }

/** A folder that has this file is not new, so it gets the small game of version 1. */
const OLD_FOLDER = { 'modules/core/messages.yml': '{}' }
const IS_NEW = Symbol('is new')

/** Among `files`, this gives the game of a new folder. */
export const NEW_FOLDER = { [IS_NEW]: true }

/** As `files`, this leaves all as it ships. Any other server has no tour and no chat limit. */
export const SHIPPED = {}

/** The built binary, on loopback, in a folder of its own. */
export class Server extends EventEmitter {
  lines = []
  players = []
  #checkers = []
  #marks = 0

  /** `files` are written first, by their paths in the server folder. */
  static async start(test, files = {}, flags = ['--offline']) {
    const server = new this()
    resumeWaits()
    server.flags = flags
    server.dir = fs.mkdtempSync(path.join(os.tmpdir(), 'rungstone-'))
    test.after(async () => {
      await server.kill()
      fs.rmSync(server.dir, { recursive: true })
      resumeWaits()
      for (const { breach } of server.#checkers) assert.ifError(breach)
      const alarms = server.lines.filter((line) => /panicked|cannot be translated/.test(line))
      assert.deepEqual(alarms, [])
    })
    if (files !== SHIPPED) {
      server.write({ ...NO_TOUR, ...NO_CHAT_LIMIT, ...(files[IS_NEW] ? {} : OLD_FOLDER), ...files })
    }
    await server.launch()
    return server
  }

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(path.join(this.dir, name)), { recursive: true })
      fs.writeFileSync(path.join(this.dir, name), content)
    }
  }

  read(name) {
    return fs.readFileSync(path.join(this.dir, name), 'utf8')
  }

  async launch() {
    this.spawn([BINARY, 'run', '--bind', '127.0.0.1:0', '--dir', this.dir, ...this.flags])
    this.port = Number((await this.next(/listening on/)).split(':').at(-1))
  }

  spawn(run) {
    // Without SIGXFSZ, a limit on file size fails a write as a full disk does.
    this.process = spawn('sh', ['-c', 'trap "" XFSZ; exec "$@"', 'sh', ...run], {
      env: { ...process.env, NO_PROXY: '127.0.0.1' },
    })
    this.exited = once(this.process, 'close')
    for (const input of [this.process.stdout, this.process.stderr]) {
      readline.createInterface({ input }).on('line', (line) => {
        this.lines.push(line)
        this.emit('line')
      })
    }
  }

  /** Resolves with the exit code. */
  async kill(signal = 'SIGKILL') {
    for (const checker of this.#checkers) checker.expectEnd()
    this.process.kill(signal)
    const [code] = await this.exited
    for (const player of this.players.splice(0)) player.client.socket?.destroy()
    return code
  }

  async crash() {
    await this.kill()
    await this.launch()
  }

  /** Runs another of the binary's commands on this folder, and resolves with what it printed. */
  async tool(...words) {
    return (await promisify(execFile)(BINARY, [...words, '--dir', this.dir])).stdout
  }

  next(pattern) {
    return nextLine(this, 'line', this.lines, pattern)
  }

  /** Types a command, and waits for `reply`, or without one, for the replies due so far. */
  async run(command, reply) {
    const replied = reply && this.next(reply)
    this.process.stdin.write(`${command}\n`)
    return replied ?? this.papi('--null', '')
  }

  async papi(name, text) {
    const mark = `#${this.#marks++}:`
    const line = await this.run(`papi parse ${name} ${mark}${text}`, new RegExp(`^${mark}`))
    return line.slice(mark.length)
  }

  balance(name) {
    return this.papi(name, '%vault_eco_balance%')
  }

  /** A client that may yet be refused. */
  connect(name, options) {
    const player = new Player(this, name, options)
    this.players.push(player)
    this.watch(player.checker)
    return player
  }

  /** Makes a breach fail the test: at once if it is waiting, and otherwise when it ends. */
  watch(checker) {
    this.#checkers.push(checker.on('breach', failWaits))
  }

  async join(name, options) {
    const player = this.connect(name, options)
    await player.ready()
    return player
  }
}

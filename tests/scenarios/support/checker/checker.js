import { EventEmitter } from 'node:events'
import minecraftData from 'minecraft-data'
import { LEGACY } from '../versions.js'

export const TICK_MS = 50

/** How long a debt may stand if no round trip ends it sooner. A busy test machine needs this. */
const PATIENCE_TICKS = 400

export class Breach extends Error {
  isBreach = true

  constructor(rule, detail) {
    super(`breach of the rule "${rule}": ${detail}`)
    this.rule = rule
  }
}

/**
 * What the rules share. They listen to `received` and `sent`, which emit each packet by its name
 * and as `packet`, and to the checker's own `tick` and `close`.
 */
export class Checker extends EventEmitter {
  received = new EventEmitter().setMaxListeners(0)
  sent = new EventEmitter().setMaxListeners(0)
  state = 'handshaking'
  ticks = 0
  /** The first breach, if there has been one. */
  breach = undefined
  /** False once either side is known to be leaving, after which the server owes nothing. */
  isLive = true
  /** False once the game would have closed the connection, and would read no more of it. */
  isReading = true
  #waits = new Set()

  /** Whoever gives a clock of their own, `now`, in milliseconds, must also call `tick`. */
  constructor(client, { name, now }) {
    super()
    this.now = now ?? (() => performance.now())
    this.name = name
    this.version = client.version
    this.data = minecraftData(client.version)
    this.isLegacy = client.version === LEGACY
    this.#countRoundTrips()

    const timer = now ? undefined : setInterval(() => this.tick(), TICK_MS).unref()
    const end = client.end.bind(client)
    client.end = (reason) => {
      this.#leave()
      end(reason)
    }
    client.on('error', (error) => error.isBreach && this.report(error))
    client.on('end', () => {
      clearInterval(timer)
      if (this.isLive) this.emit('close')
      this.expectEnd()
    })
    for (const kind of ['kick_disconnect', 'disconnect']) {
      this.received.on(kind, (packet) => {
        this.emit('close', packet.reason)
        this.#leave()
      })
    }
  }

  fail(rule, detail) {
    this.report(new Breach(rule, `${detail} (${this.name}, at ${this.version})`))
  }

  report(breach) {
    if (this.breach) return
    this.breach = breach
    this.#leave()
    this.emit('breach', breach)
  }

  /** Says that the test is about to end the connection, or the server. */
  expectEnd() {
    this.isLive = false
  }

  #leave() {
    this.isLive = false
    this.isReading = false
  }

  /** A tick of the client. A late timer counts once, so a busy machine slows this clock. */
  tick() {
    if (!this.isLive) return
    this.ticks++
    this.#endWaits((wait) => this.ticks >= wait.lastTick)
    this.emit('tick')
  }

  /** Calls back once the server has had the time to answer all that has happened so far. */
  whenSettled(then) {
    this.#waits.add({ then, lastTick: this.ticks + PATIENCE_TICKS, trips: 0 })
  }

  /** Fails unless `isPaid` holds by the time that the connection has settled. */
  owes(rule, detail, isPaid) {
    this.whenSettled(() => isPaid() || this.fail(rule, detail))
  }

  /**
   * A command completion is answered within a server tick. One may be answered ahead of the rest
   * of that tick's packets, so it takes two, one after the other, to be sure of them.
   */
  #countRoundTrips() {
    this.sent.on('tab_complete', ({ transactionId }) => {
      for (const wait of this.#waits) wait.transactionId ??= transactionId
    })
    this.received.on('tab_complete', ({ transactionId }) => {
      for (const wait of this.#waits) {
        if (wait.transactionId !== transactionId) continue
        wait.transactionId = undefined
        wait.trips++
      }
      this.#endWaits((wait) => wait.trips >= 2)
    })
  }

  #endWaits(isOver) {
    for (const wait of [...this.#waits].filter(isOver)) {
      this.#waits.delete(wait)
      if (this.isLive) wait.then()
    }
  }
}

import { once } from 'node:events'
import mineflayer from 'mineflayer'
import { Vec3 } from 'vec3'
import { nextLine, until } from './wait.js'

export const at = (x, y, z) => new Vec3(x, y, z)

/** The words of a chat component, given as JSON. */
export function words(json) {
  const flatten = (part) => (part.text ?? '') + (part.extra ?? []).map(flatten).join('')
  return flatten(typeof json === 'string' ? JSON.parse(json) : json)
}

/** An item's name and lore, a line each. */
export function tooltip(item) {
  return [item.customName, ...(item.customLore ?? [])].filter(Boolean).map(words).join('\n')
}

/** A mineflayer client, and the things that scenarios do with one. */
export class Player {
  chat = []
  actionBar = []
  #packets = []
  #completions = 0

  constructor(server, name, options = {}) {
    this.server = server
    this.name = name
    const address = { host: '127.0.0.1', port: server.port }
    const identity = { username: name, auth: 'offline', version: '1.20.1' }
    this.bot = mineflayer.createBot({
      ...address,
      ...identity,
      viewDistance: 3,
      logErrors: false,
      ...options,
    })
    this.client = this.bot._client
    this.client.setMaxListeners(0)
    this.client.on('packet', (data, { name }) => this.#packets.push({ name, data }))
    this.bot.on('messagestr', (line, position) => {
      ;(position === 'game_info' ? this.actionBar : this.chat).push(line)
    })
    // A killed server resets its sockets.
    this.bot.on('error', () => {})
  }

  /** Waits to be disconnected, and resolves with the reason. */
  async kicked() {
    return words((await this.until(() => this.packets('kick_disconnect')[0])).reason)
  }

  async ready() {
    await this.until(() => this.packets('window_items').length && this.bot.health && this.ground())
    await this.sync()
  }

  ground() {
    return this.bot.entity && this.bot.blockAt(this.bot.entity.position.offset(0, -1, 0))
  }

  until(check) {
    return until(this.client, 'packet', check)
  }

  /** Every packet of one kind that has arrived. */
  packets(kind) {
    return this.#packets.filter(({ name }) => name === kind).map(({ data }) => data)
  }

  hears(pattern) {
    return nextLine(this.client, 'packet', this.chat, pattern)
  }

  /** Says a line or a command, and waits for the reply. */
  say(line, reply) {
    const replied = this.hears(reply)
    this.bot.chat(line)
    return replied
  }

  async complete(text) {
    const transactionId = ++this.#completions
    this.client.write('tab_complete', { transactionId, text })
    const reply = await this.until(() =>
      this.packets('tab_complete').find((it) => it.transactionId === transactionId),
    )
    return reply.matches.map((it) => it.match)
  }

  /** Waits until the server has handled all that was sent, and its answers have arrived. */
  async sync() {
    await this.complete('/help')
    await this.complete('/help')
  }

  async quit() {
    const left = this.server.next(new RegExp(`${this.name} left`))
    this.bot.quit()
    await left
  }

  async teleport(x, y, z) {
    const seen = this.packets('position').length
    await this.server.run(`tp ${this.name} ${x} ${y} ${z}`)
    await this.until(() => this.packets('position').length > seen && this.ground())
    await this.sync()
  }

  async walkTo(goal) {
    const distance = () => goal.xzDistanceTo(this.bot.entity.position)
    const steer = () => this.bot.lookAt(at(goal.x, this.bot.entity.position.y + 1.6, goal.z), true)
    await steer()
    this.bot.on('physicsTick', steer)
    this.bot.setControlState('forward', true)
    await until(this.bot, 'physicsTick', () => distance() < 0.6).finally(() => {
      this.bot.off('physicsTick', steer)
      this.bot.clearControlStates()
    })
  }

  async sneak() {
    for (const state of [true, false]) this.bot.setControlState('sneak', state)
    await this.sync()
  }

  /** Waits for a packet of one kind, from now on, that passes `check`. */
  receives(kind, check = () => true) {
    const from = this.packets(kind).length
    return this.until(() => this.packets(kind).slice(from).find(check))
  }

  /** A right click on the nearest entity of a kind to a place. */
  async touch(name, place) {
    const near = (it) => it.position.distanceTo(place) < 1
    const { id } = await this.until(() => this.entities(name).find(near))
    this.client.write('use_entity', { target: id, mouse: 0, hand: 0, sneaking: false })
    await this.sync()
  }

  block(position) {
    return this.bot.blockAt(position)
  }

  /** Waits for a block to be as the server says: `wheat`, or with an age, `wheat:7`. */
  sees(position, expected) {
    return this.until(() => {
      const block = this.block(position)
      return block && [block.name, `${block.name}:${block.getProperties().age}`].includes(expected)
    })
  }

  async dig(position) {
    await this.bot.dig(await this.until(() => this.block(position)), true)
    await this.sync()
  }

  /** A right click on the top of a block. */
  async use(location, hand = 0) {
    const cursor = { cursorX: 0.5, cursorY: 1, cursorZ: 0.5, insideBlock: false }
    this.client.write('block_place', { hand, location, direction: 1, ...cursor, sequence: 0 })
    await this.sync()
  }

  async hold(name) {
    const item = await this.until(() => this.bot.inventory.items().find((it) => it.name === name))
    await this.bot.equip(item, 'hand')
    await this.sync()
  }

  async place(name, position) {
    await this.hold(name)
    await this.use(position.offset(0, -1, 0))
  }

  /** How many of an item the player has, in any slot. */
  count(name) {
    const window = this.bot.currentWindow
    const slots = window ? window.slots.slice(window.inventoryStart) : this.bot.inventory.slots
    return slots.filter((it) => it?.name === name).reduce((sum, it) => sum + it.count, 0)
  }

  has(name, count) {
    return this.until(() => this.count(name) === count)
  }

  /** Runs a command or a function that opens a window, and waits for it. */
  async open(how) {
    const opened = once(this.bot, 'windowOpen', { signal: AbortSignal.timeout(20_000) })
    await (typeof how === 'string' ? this.bot.chat(how) : how())
    return (await opened)[0]
  }

  /** Waits for an item of the open menu whose tooltip matches. */
  button(pattern) {
    return this.until(() =>
      this.bot.currentWindow?.containerItems().find((it) => pattern.test(tooltip(it))),
    )
  }

  async press(pattern, mouseButton = 0) {
    await this.click((await this.button(pattern)).slot, mouseButton)
  }

  /** A click as raw as the wire has it. `claims` is what the client says came of it. */
  sendClick(slot, mouseButton = 0, mode = 0, claims = {}) {
    const windowId = this.bot.currentWindow?.id ?? 0
    const nothing = { changedSlots: [], cursorItem: { present: false } }
    this.client.write('window_click', {
      windowId,
      stateId: 1,
      slot,
      mouseButton,
      mode,
      ...nothing,
      ...claims,
    })
  }

  async click(...click) {
    this.sendClick(...click)
    await this.sync()
  }

  async close() {
    this.bot.closeWindow(this.bot.currentWindow ?? this.bot.inventory)
    await this.sync()
  }

  sidebar() {
    const lines = this.bot.scoreboard.sidebar?.items ?? []
    return lines.map((line) => this.bot.teamMap[line.name]?.prefix.toString()).join('\n')
  }

  /** What each text display says. */
  labels() {
    return this.entities('text_display').map((it) => words(it.metadata[22] ?? '{}'))
  }

  /** The entities of a kind that the player can see. */
  entities(name) {
    return Object.values(this.bot.entities).filter(
      (it) => it.name === name && it !== this.bot.entity,
    )
  }
}

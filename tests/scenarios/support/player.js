import mineflayer from 'mineflayer'
import nbt from 'prismarine-nbt'
import { Vec3 } from 'vec3'
import { check } from './checker/index.js'
import { correctMineflayer, MOVES } from './habits/corrections.js'
import { CreativeInventory } from './habits/creative.js'
import { DigButton, numberActions } from './habits/digging.js'
import { acceptKnownPack } from './habits/known_packs.js'
import { forgetOnRespawn, respawnLate } from './habits/respawning.js'
import { tooltip } from './items.js'
import { flatten, words } from './text.js'
import { CLIENT, LEGACY, speaking } from './versions.js'
import { nextLine, until } from './wait.js'

export { tooltip, words }

export const at = (x, y, z) => new Vec3(x, y, z)

/** A mineflayer client, and the things that scenarios do with one. */
export class Player {
  chat = []
  actionBar = []
  /** The number of the last dig or use. */
  sequence = 0
  #packets = []
  #completions = 0
  #creative = new CreativeInventory(this)

  /** Any option but `version` and `respawnAfterTicks` is mineflayer's. */
  constructor(server, name, { version = CLIENT, respawnAfterTicks = 10, ...options } = {}) {
    this.server = server
    this.name = name
    this.version = version
    this.bot = mineflayer.createBot({
      host: '127.0.0.1',
      port: server.port,
      username: name,
      auth: 'offline',
      viewDistance: 3,
      logErrors: false,
      respawn: false,
      ...speaking(version),
      ...options,
    })
    this.client = this.bot._client
    this.client.setMaxListeners(0)
    this.checker = check(this.client, { name })
    this.registries = acceptKnownPack(this.client, [version, this.client.version])
    if (version !== LEGACY) correctMineflayer(this.client)
    numberActions(this)
    respawnLate(this, respawnAfterTicks)
    forgetOnRespawn(this)
    this.client.on('packet', (data, { name }) => this.#packets.push({ name, data }))
    this.bot.on('messagestr', (line, position) => {
      ;(position === 'game_info' ? this.actionBar : this.chat).push(line)
    })
    // A killed server resets its sockets.
    this.bot.on('error', () => {})
  }

  /** Waits to be disconnected, and resolves with the reason. */
  async kicked() {
    const farewell = () => this.packets('kick_disconnect')[0] ?? this.packets('disconnect')[0]
    return words((await this.until(farewell)).reason)
  }

  async ready() {
    await this.until(() => this.packets('window_items').length && this.bot.health && this.ground())
    await this.sync()
  }

  /** The block that the feet are in. */
  feet() {
    const { x, y, z } = this.bot.entity.position.floored()
    return at(x, y, z)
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

  /**
   * Runs `steps`, and gives it a function that sends a move. mineflayer's own moves are dropped
   * meanwhile: even without physics it says once a second that it is back where it began.
   */
  async moveByHand(steps) {
    const { write } = this.client
    const { physicsEnabled } = this.bot
    const send = write.bind(this.client)
    this.bot.physicsEnabled = false
    this.client.write = (kind, data) => MOVES.includes(kind) || send(kind, data)
    try {
      return await steps((kind, fields) => send(kind, { onGround: true, ...fields }))
    } finally {
      this.client.write = write
      this.bot.physicsEnabled = physicsEnabled
    }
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
    this.sendInteract(id)
    await this.sync()
  }

  /** A right click on an entity. */
  sendInteract(target) {
    const location = at(0, 0, 0)
    this.client.write('use_entity', { target, mouse: 0, hand: 0, location, sneaking: false })
  }

  /** A left click on an entity, which need not exist. */
  sendAttack(id) {
    this.bot.attack({ id })
  }

  block(position) {
    return this.bot.blockAt(position)
  }

  /** What the server sent of a sign, a head or a banner. */
  blockData(position) {
    const data = this.block(position)?.entity
    return data ? nbt.simplify(data) : {}
  }

  /** The sky light and the block light that the server sent for a place. */
  light(position) {
    return this.checker.light.at(position)
  }

  /** One side of a sign. mineflayer's own reader fails on the styled lines of newer versions. */
  sign(position, side = 'front_text') {
    const messages = this.blockData(position)[side]?.messages ?? []
    return messages.map(this.version === LEGACY ? words : flatten).join('\n')
  }

  /** Waits for a block to be as the server says: `wheat`, or with an age, `wheat:7`. */
  sees(position, expected) {
    return this.until(() => {
      const block = this.block(position)
      return block && [block.name, `${block.name}:${block.getProperties().age}`].includes(expected)
    })
  }

  async dig(position) {
    await this.holdDig(position).breakBlock()
    await this.sync()
  }

  /** Holds the dig button on a block: see `DigButton` for what can then be done. */
  holdDig(position) {
    return new DigButton(this, position)
  }

  /** Resolves with the slots that the game would send back, once the server has had them. */
  async openCreativeInventory() {
    const echoed = this.#creative.open()
    await this.sync()
    return echoed
  }

  /** Says what a slot now holds, as a creative client does: one of mineflayer's items, or null. */
  sendCreativeSlot(slot, item) {
    this.client.write('set_creative_slot', { slot, item: this.#creative.encode(item) })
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
    let window
    this.bot.once('windowOpen', (opened) => (window = opened))
    await (typeof how === 'string' ? this.bot.chat(how) : how())
    return until(this.bot, 'windowOpen', () => window)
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
    const cursorItem = this.version === LEGACY ? { present: false } : undefined
    this.client.write('window_click', {
      windowId,
      stateId: 1,
      slot,
      mouseButton,
      mode,
      changedSlots: [],
      cursorItem,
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
    return this.entities('text_display').map((it) => words(this.data(it, 'text') ?? '{}'))
  }

  /** One field of an entity's data, by its name in minecraft-data. */
  data(entity, field) {
    if (!entity) return undefined
    const index = this.bot.registry.entitiesByName[entity.name].metadataKeys.indexOf(field)
    if (index < 0) throw new Error(`a ${entity.name} has no ${field}`)
    return entity.metadata[index]
  }

  /** Whether a `camera` packet gives the player their own eyes back. */
  isOwnCamera({ cameraId }) {
    return cameraId === this.bot.entity.id
  }

  /** The entities of a kind that the player can see. */
  entities(name) {
    return Object.values(this.bot.entities).filter(
      (it) => it.name === name && it !== this.bot.entity,
    )
  }
}

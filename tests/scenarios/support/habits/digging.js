import { setTimeout } from 'node:timers/promises'
import { enchantments } from '../items.js'

const [START, ABORT, STOP] = [0, 1, 2]
const [DOWN, UP] = [0, 1]
const AIR = 0

/** The game rests for five ticks after a block that took time to break. */
const REST_MS = 250

/** Numbers each dig and use, as the game does, so that the server must acknowledge it. */
export function numberActions(player) {
  const { client } = player
  const write = client.write.bind(client)
  client.write = (kind, data) => {
    const isDig = kind === 'block_dig' && [START, STOP].includes(data.status)
    const isNumbered = isDig || kind === 'block_place' || kind === 'use_item'
    write(kind, isNumbered ? { ...data, sequence: ++player.sequence } : data)
  }
}

/** The dig button, held down on one block. */
export class DigButton {
  #player
  #position
  #hasStarted = false
  #restsUntil = 0

  constructor(player, position) {
    this.#player = player
    this.#position = position
  }

  /** Begins to dig, and looks at the sky before the block breaks. */
  async glanceAway() {
    await this.#aim()
    this.#start()
    this.#send(ABORT, DOWN)
    await this.#player.sync()
  }

  /**
   * Waits for a block to be there, and digs it for as long as the game would.
   * The game sends START only once: after that, the same block gets only another STOP.
   * Resolves with whether the server agreed that the block broke.
   */
  async breakBlock() {
    const block = await this.#aim()
    const takesMs = this.#digTime(block)
    if (takesMs === 0) return this.#predictBreak(block, START)
    await setTimeout(Math.max(0, this.#restsUntil - performance.now()))
    this.#start()
    await setTimeout(takesMs)
    this.#restsUntil = performance.now() + REST_MS
    return this.#predictBreak(block, STOP)
  }

  async #aim() {
    const player = this.#player
    await player.until(() => player.block(this.#position)?.stateId > AIR)
    await player.bot.lookAt(this.#position.offset(0.5, 0.5, 0.5), true)
    return player.block(this.#position)
  }

  /** Not `bot.digTime`, which cannot read the enchantments of an item with components. */
  #digTime(block) {
    const { heldItem, game, entity } = this.#player.bot
    const isCreative = game.gameMode === 'creative'
    const enchanted = enchantments(this.#player, heldItem)
    const takesMs = block.digTime(
      heldItem?.type,
      isCreative,
      false,
      !entity.onGround,
      enchanted,
      entity.effects,
    )
    if (takesMs === Infinity) throw new Error(`${block.name} cannot be dug`)
    return takesMs
  }

  #start() {
    if (!this.#hasStarted) this.#send(START)
    this.#hasStarted = true
  }

  #send(status, face = UP) {
    this.#player.client.write('block_dig', { status, location: this.#position, face, sequence: 0 })
    this.#player.bot.swingArm()
  }

  /** The game shows air until the acknowledgement, and then the server's last word on the block. */
  async #predictBreak(block, status) {
    const player = this.#player
    const event = `blockUpdate:${this.#position}`
    const told = []
    const hear = (_, now) => told.push(now?.stateId)
    this.#send(status)
    const { sequence } = player
    player.bot._updateBlockState(this.#position, AIR)
    player.bot.on(event, hear)
    await player.receives('acknowledge_player_digging', (it) => it.sequenceId >= sequence)
    player.bot.off(event, hear)
    if (told.length === 0) player.bot._updateBlockState(this.#position, block.stateId)
    return told.some((state) => state !== block.stateId)
  }
}

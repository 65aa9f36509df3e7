import assert from 'node:assert/strict'
import { at } from './player.js'
import { seeded } from './random.js'
import { NO_KIT } from './server.js'

const NAMES = ['Alex', 'Sam', 'Kim', 'Robin']
const CRATE = at(16, 65, 2)
const COUNTS = {
  crop: '%survivalcore_farming_count_wheat%',
  kit: '%survivalcore_stats_counter_reclaim.claimed%',
  prize: '%survivalcore_stats_counter_crates.opened%',
}

/** Each confirmation says which number it is, such as `kit #3`. */
export const LOAD_FILES = {
  ...NO_KIT,
  'server.yml': 'view-distance: 2',
  'modules/economy/prices.yml': 'prices: {WHEAT: 3}',
  'modules/world/config.yml': `
drops-expire-after: 1d
regions: {wheat: {from: "15,65,4", to: "17,65,6", break: [WHEAT], regrow: 1s}}`,
  'modules/farming/categories.yml': `
categories:
  wheat:
    tracked: [WHEAT]
    require-max-growth: true
    reward-every: 1
    reward: {money: 10, message: "crop #${COUNTS.crop}"}`,
  'modules/reclaim/config.yml': `
sections:
  default:
    each: 0
    money: 20
    commands: ["armorskinsadmin item key %player%"]
    message: "kit #${COUNTS.kit}"`,
  'modules/armorskin/skins.yml': 'skins: {ruby: {}}',
  'modules/armorskin/config.yml': `
crate:
  reward: ITEM
  spin-frames: 0
  blocks: ["world,16,65,2"]`,
  'modules/armorskin/messages.yml': `crate: {won: "prize #${COUNTS.prize}"}`,
}

/**
 * Clients on one spot who each tick harvest, sell, pay, claim a key, drop one for another to pick
 * up, or spend one, while the console grants gems. `audit` checks the books against what they heard.
 */
export class Load {
  players = []
  confirmations = 0
  #random = seeded()
  #confirmed = new Map()
  #gems = { stored: 0, sent: 0, fromLine: 0 }

  constructor(server) {
    this.server = server
  }

  async join() {
    this.players = await Promise.all(NAMES.map((name) => this.server.join(name)))
    for (const player of this.players) {
      player.bot.on('messagestr', (line) => {
        const [, kind, number] = /^(\w+) #(\d+)$/.exec(line) ?? []
        if (kind) this.#confirmed.set(`${player.name} ${kind}`, Number(number))
        if (kind) this.confirmations++
      })
    }
    await this.server.run('tp @a 16.5 65 5.5 0 90')
    await this.server.run('clear @a wheat_seeds')
  }

  start() {
    for (const player of this.players) {
      player.acting = () => this.#act(player)
      player.bot.on('physicsTick', player.acting)
    }
  }

  stop() {
    for (const player of this.players) player.bot.off('physicsTick', player.acting)
  }

  async confirms(count) {
    const target = this.confirmations + count
    await this.players[0].until(() => this.confirmations >= target)
  }

  #act({ bot, client }) {
    const random = this.#random
    const dig = (status, location) =>
      client.write('block_dig', { status, location, face: 1, sequence: 0 })
    const withKey = (then) => {
      const key = bot.inventory.slots.slice(36, 45).findIndex((it) => it?.name === 'tripwire_hook')
      if (key < 0) return
      client.write('held_item_slot', { slotId: key })
      then()
    }
    const cursor = { cursorX: 0.5, cursorY: 1, cursorZ: 0.5, insideBlock: false, sequence: 0 }
    const open = () =>
      client.write('block_place', { hand: 0, location: CRATE, direction: 1, ...cursor })
    const deeds = [
      () => dig(0, at(15 + random(3), 65, 4 + random(3))),
      () => bot.chat('/reclaim'),
      () => bot.chat('/sell all'),
      () => bot.chat(`/pay ${NAMES[random(4)]} ${1 + random(30)}`),
      () => withKey(() => dig(4, CRATE)),
      () => withKey(open),
      () => bot.currentWindow && bot.closeWindow(bot.currentWindow),
      () => {
        this.#gems.sent++
        this.server.process.stdin.write(`eco give ${NAMES[random(4)]} 1 gems\n`)
      },
    ]
    deeds[random(deeds.length)]()
  }

  /** Forgets what was confirmed, for books that are known to be older. */
  forget() {
    this.#confirmed.clear()
    this.#gems = { stored: 0, sent: Infinity, fromLine: this.server.lines.length }
  }

  /** Resolves with the totals. */
  async audit() {
    const { server, players } = this
    await Promise.all(players.map((player) => player.sync()))
    await players[0].until(() => players[0].entities('item').length === 0)
    assert.match(await server.run('rungstone reload', /Reloaded/), / 0 warning/)
    await server.run('eco give Alex 0', /Gave/)
    const total = { crop: 0, kit: 0, prize: 0, dollars: 0, gems: 0 }
    const money = '%survivalcore_economy_raw% %survivalcore_economy_raw_gems%'
    for (const player of players) {
      await player.sync()
      const stored = await server.papi(player.name, `${Object.values(COUNTS).join(' ')} ${money}`)
      for (const [index, kind] of Object.keys(total).entries()) {
        const [number, name] = [Number(stored.split(' ')[index]), `${player.name} ${kind}`]
        assert.ok(number >= (this.#confirmed.get(name) ?? 0), `${name} was confirmed, and lost`)
        total[kind] += number
      }
    }
    const held = (item) => players.reduce((sum, player) => sum + player.count(item), 0)
    assert.equal(total.dollars, 13 * total.crop + 20 * total.kit - 3 * held('wheat'), 'dollars')
    assert.equal(held('tripwire_hook'), total.kit - total.prize, 'keys')
    assert.equal(held('phantom_membrane'), total.prize, 'prizes')

    const { stored, sent, fromLine } = this.#gems
    const told = server.lines.slice(fromLine).filter((line) => /Gave 1 Gems/.test(line)).length
    assert.ok(stored + told <= total.gems && total.gems <= stored + sent, 'gems')
    this.#gems = { stored: total.gems, sent: 0, fromLine: server.lines.length }
    return total
  }
}

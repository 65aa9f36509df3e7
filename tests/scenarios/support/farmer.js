// A bot that plays the shipped game as a keen player would, with no help from the console.
import { setTimeout } from 'node:timers/promises'
import { at } from './player.js'

/** As far as the game lets a player reach, in blocks from their eyes. */
const REACH = 4.5
const SELL_EVERY_MS = 5000
const ERRANDS_EVERY_MS = 30_000
const ANIMALS = ['cow', 'pig', 'sheep', 'chicken']
const ROCK = /stone$|_ore$/

/** For each field: its block, its ripe age, and the two ends of the lane along which it is worked. */
export const FIELDS = {
  wheat: { block: 'wheat', age: 7, x: 18.5, lane: [7.5, 11.5] },
  carrots: { block: 'carrots', age: 7, x: 18, lane: [-6.5, -10.5] },
  potatoes: { block: 'potatoes', age: 7, x: 29, lane: [-6.5, -10.5] },
  beetroot: { block: 'beetroots', age: 3, x: 40, lane: [-6.5, -10.5] },
  cane: { block: 'sugar_cane', x: 52, lane: [7.5, 11.5] },
  melons: { block: 'melon', x: 41.5, lane: [7.5, 11.5], tool: /_axe$/ },
}

export class Farmer {
  /** The seconds after which each rank was reached, by its name. */
  ranks = new Map()
  harvests = 0
  #place
  #began = performance.now()
  #nextSwing = performance.now()
  #nextSale = 0
  #nextErrands = 0
  #nextTurn = 0
  #laneEnd = 0
  #isWalking = false
  #lacks = ''
  #field = 'wheat'

  /** `opens` names the field that each rank opens. */
  constructor(player, { cropsPerSecond = 3, opens = {} } = {}) {
    this.player = player
    this.swingMs = 1000 / cropsPerSecond
    player.bot.on('messagestr', (line) => {
      const rank = /You ranked up to (\w+)/.exec(line)?.[1]
      if (!rank) return
      this.ranks.set(rank, (performance.now() - this.#began) / 1000)
      if (opens[rank] in FIELDS) this.#field = opens[rank]
    })
  }

  async play(seconds) {
    while (performance.now() < this.#began + seconds * 1000) {
      await this.#doBusiness()
      if (/coal/.test(this.#lacks)) await this.#mine()
      else if (/Hunt/.test(this.#lacks)) await this.#hunt()
      else await this.farm(this.#field)
    }
  }

  async goTo(name) {
    const { x, lane } = FIELDS[name]
    await this.#travel(name, 'fields', [at(12.5, 65, 0.5), at(x, 65, 0.5), at(x, 65, lane[0])])
  }

  /** One swing, at the ripe crop that has the most ripe ones round it. */
  async farm(name) {
    const { block, age, x, lane, tool } = FIELDS[name]
    await this.goTo(name)
    if (tool) await this.#hold(tool)
    this.#pace(at(x, 65, lane[this.#laneEnd]))
    const isRipe = (place) => {
      const there = this.player.block(place)
      return there?.name === block && (!age || Number(there.getProperties().age) === age)
    }
    const around = (place) => square(1).filter(([dx, dz]) => isRipe(place.offset(dx, 0, dz))).length
    await this.#waitToSwing()
    const ripe = this.#inReach([65]).filter(isRipe)
    const [best] = ripe.map((it) => [it, around(it)]).sort((a, b) => b[1] - a[1])
    if (best && (await this.player.holdDig(best[0]).breakBlock())) this.harvests++
  }

  /** Sets off for the other end of the lane every few seconds, and works on meanwhile. */
  #pace(end) {
    const { bot } = this.player
    if (this.#isWalking || performance.now() < this.#nextTurn) return
    this.#isWalking = true
    // It steers on each tick, after whatever it looked at to dig.
    this.walk = this.player.walkTo(end).finally(() => {
      bot.clearControlStates()
      this.#isWalking = false
      this.#laneEnd = 1 - this.#laneEnd
      this.#nextTurn = performance.now() + 3000
    })
  }

  async #mine() {
    await this.#travel('mine', 'mine', [at(-17.5, 65, 2.5), at(-25.5, 65, 2.5)])
    await this.#hold(/_pickaxe$/)
    const feet = this.player.feet()
    const nameAt = (place) => this.player.block(place)?.name
    const isInMine = (it) => Math.abs(it.x + 26) <= 5 && Math.abs(it.z) <= 5 && it.y > 59
    const isBare = (it) =>
      isInMine(it) && ROCK.test(nameAt(it)) && nameAt(it.offset(0, 1, 0)) === 'air'
    const isUnderfoot = (it) => Number(it.x === feet.x && it.z === feet.z)
    const rock = this.#inReach([-1, -2, -3].map((down) => feet.y + down)).filter(isBare)
    const [next] = rock.sort((a, b) => isUnderfoot(a) - isUnderfoot(b) || b.y - a.y)
    await this.#waitToSwing()
    if (!next) return
    await this.player.holdDig(next).breakBlock()
    // The game rests for five ticks after such a block.
    await setTimeout(250)
  }

  async #hunt() {
    const { bot } = this.player
    await this.#travel('pen', 'pen', [at(0.5, 65, -22.5)])
    await this.#hold(/_sword$/)
    const distance = (it) => it.position.distanceTo(bot.entity.position)
    const isAlive = (it) => this.player.data(it, 'health') !== 0
    const animals = ANIMALS.flatMap((name) => this.player.entities(name)).filter(isAlive)
    const [prey] = animals.sort((a, b) => distance(a) - distance(b))
    if (prey && distance(prey) > 3) await this.player.walkTo(prey.position.clone())
    else if (prey) this.player.sendAttack(prey.id)
    await setTimeout(600)
  }

  async #travel(place, warp, way) {
    if (this.#place === place) return
    await this.walk
    const isOnEastRoad = this.#place in FIELDS && place in FIELDS
    const road = at(this.player.bot.entity.position.x, 65, 0.5)
    if (!isOnEastRoad) await this.player.say(`/warp ${warp}`, /You are at/)
    await this.player.sync()
    for (const point of isOnEastRoad ? [road, ...way.slice(1)] : way)
      await this.player.walkTo(point)
    this.#place = place
  }

  async #hold(kind) {
    const tools = this.player.bot.inventory.items().filter((it) => kind.test(it.name))
    const best =
      tools.find((it) => /diamond/.test(it.name)) ??
      tools.find((it) => /iron/.test(it.name)) ??
      tools[0]
    if (this.player.bot.heldItem?.name !== best.name) await this.player.hold(best.name)
  }

  async #waitToSwing() {
    this.#nextSwing = Math.max(this.#nextSwing + this.swingMs, performance.now() - this.swingMs)
    await setTimeout(Math.max(0, this.#nextSwing - performance.now()))
  }

  #inReach(heights) {
    const feet = this.player.feet()
    const eyes = this.player.bot.entity.position.offset(0, 1.62, 0)
    const places = heights.flatMap((y) => square(5).map(([x, z]) => at(feet.x + x, y, feet.z + z)))
    return places.filter((it) => it.offset(0.5, 0.5, 0.5).distanceTo(eyes) <= REACH)
  }

  async #doBusiness() {
    const { player } = this
    const now = performance.now()
    if (now < this.#nextSale) return
    this.#nextSale = now + SELL_EVERY_MS
    player.bot.chat('/sell all')
    const heard = player.chat.length
    await player.say('/rankup claim', /rank(ed)? up to/)
    await player.sync()
    this.#lacks = player.chat
      .slice(heard)
      .filter((line) => line.startsWith('✘'))
      .join('\n')
    if (now < this.#nextErrands) return

    this.#nextErrands = now + ERRANDS_EVERY_MS
    const lines = ['/missions claim', '/rewards claim', '/reclaim', '/crates open harvest all']
    for (const start of ['/playtime ', '/upgrades buy ']) {
      for (const choice of await player.complete(start)) lines.push(start + choice)
    }
    // More at once would meet the limit on chat.
    this.errands = (async () => {
      for (const line of lines.filter((it) => !/hour|veteran|legend/.test(it))) {
        player.bot.chat(line)
        await setTimeout(1500)
        if (player.bot.currentWindow) await player.close()
      }
    })()
  }
}

function square(radius) {
  const steps = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius)
  return steps.flatMap((x) => steps.map((z) => [x, z]))
}

// The game shows the result of a dig or a use at once, and takes the server's word for the blocks
// when the action's number is acknowledged.
import { TICK_MS } from './checker.js'
import { placeKey } from './chunks.js'

const ACKNOWLEDGED = 'each dig or use is acknowledged'
const ORDER = 'block updates come before their acknowledgement'
const HELD = 'a held dig button breaks the block with another STOP'
const OWN_USE = "a block's own use comes before the held item's"

const [START, ABORT, STOP] = [0, 1, 2]
const FACES = [
  [0, -1, 0],
  [0, 1, 0],
  [0, 0, -1],
  [0, 0, 1],
  [-1, 0, 0],
  [1, 0, 0],
]

/** An update that comes later than this after an acknowledgement has some other cause. */
const LATE_TICKS = 2

/** How the names end of the blocks that a right click uses. */
const USABLE = `table sign button _bed chest barrel furnace smoker anvil lever loom grindstone
  stonecutter beacon hopper dispenser dropper shulker_box brewing_stand repeater comparator
  fence_gate door`.split(/\s+/)

const hasOwnUse = ({ name }) => USABLE.some((it) => name.endsWith(it)) && !name.startsWith('iron_')

export function watchActions(checker, game) {
  const actions = new Actions(checker)
  watchDigs(checker, game, actions)
  watchUses(checker, game, actions)
  checker.sent.on('use_item', ({ sequence }) => actions.begin(sequence, []))
}

/** The numbered actions that are waiting for the server, or that it has only just answered. */
class Actions {
  #recent = new Set()

  constructor(checker) {
    this.checker = checker
    checker.on('block', (place, block) => this.#update(place, block))
    checker.received.on('acknowledge_player_digging', (it) => this.#acknowledge(it.sequenceId))
    for (const kind of ['system_chat', 'action_bar'])
      checker.received.on(kind, () => this.#recent.forEach((action) => (action.isExplained = true)))
  }

  /** The game has changed `places` for itself if it `predicts`. `judge` runs at the answer. */
  begin(sequence, places, judge, predicts = true) {
    if (sequence <= 0) return
    const action = { sequence, keys: places.map(placeKey), updates: new Map(), judge, predicts }
    // A later action at the same place takes over the prediction.
    for (const earlier of this.#recent)
      if (earlier.keys.some((key) => action.keys.includes(key))) earlier.predicts = false
    this.#recent.add(action)
    this.checker.whenSettled(() => {
      this.#recent.delete(action)
      if (action.answeredAt === undefined) this.checker.fail(ACKNOWLEDGED, `${sequence} was not`)
    })
  }

  #update(place, block) {
    const key = placeKey(place)
    for (const action of this.#recent) {
      if (!action.keys.includes(key)) continue
      if (action.answeredAt === undefined) action.updates.set(key, block)
      else if (this.#isLate(action))
        this.checker.fail(
          ORDER,
          `${block.name} at ${key} came after ${action.sequence} was answered`,
        )
    }
  }

  #isLate({ updates, predicts, answeredAt }) {
    return predicts && updates.size === 0 && this.checker.ticks - answeredAt < LATE_TICKS
  }

  #acknowledge(sequence) {
    for (const action of this.#recent) {
      if (action.answeredAt !== undefined || action.sequence > sequence) continue
      action.answeredAt = this.checker.ticks
      action.judge?.(action)
    }
  }
}

function watchDigs(checker, { player, chunks, windows }, actions) {
  /** The game's dig target, which outlives STOP and ABORT. */
  let target
  const digTime = (block) => {
    const isCreative = player.mode === 'creative'
    return block.digTime(windows.held()?.itemId, isCreative, false, !player.isOnGround)
  }

  checker.sent.on('block_dig', ({ status, location, sequence }) => {
    const block = chunks.blockAt(location)
    const key = placeKey(location)
    const itemId = windows.held()?.itemId
    if (status === START) {
      const begun = (target = { key, itemId, since: checker.now(), isHeldOver: false })
      const breaksAtOnce = block && digTime(block) === 0
      // A server that forbids the dig says so by sending the block again.
      const judge = ({ updates }) => (begun.isForbidden = updates.get(key) === block)
      actions.begin(sequence, [location], judge, Boolean(breaksAtOnce))
    } else if (status === STOP) {
      const isSame = block && target?.key === key && target.itemId === itemId
      const isHonest = isSame && checker.now() - target.since + TICK_MS >= digTime(block)
      const held = isHonest && target.isHeldOver ? target : undefined
      actions.begin(sequence, [location], ({ updates, isExplained }) => {
        const isRefused = updates.get(key) === block && !isExplained
        if (held && !held.isForbidden && isRefused)
          checker.fail(HELD, `the ${block.name} at ${key} was dug for its time, and put back`)
      })
    }
    if (target && [STOP, ABORT].includes(status))
      Object.assign(target, { since: checker.now(), isHeldOver: true })
  })
}

function watchUses(checker, { player, chunks, windows }, actions) {
  checker.sent.on('block_place', ({ hand, location, direction, sequence }) => {
    const [dx, dy, dz] = FACES[direction] ?? [0, 0, 0]
    const beside = { x: location.x + dx, y: location.y + dy, z: location.z + dz }
    const clicked = chunks.blockAt(location)
    const before = chunks.blockAt(beside)
    const held = checker.data.items[windows.held(hand)?.itemId]
    const isUsed = clicked && hasOwnUse(clicked) && !player.isSneaking
    actions.begin(sequence, [location, beside], ({ updates }) => {
      const after = updates.get(placeKey(beside))
      if (isUsed && after && after.name === held?.name && after.name !== before?.name)
        checker.fail(OWN_USE, `${after.name} was placed against a ${clicked.name}`)
    })
  })
}

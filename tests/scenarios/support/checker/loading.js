import { placeKey } from './chunks.js'

const GROUND = "the player's chunk comes with a teleport, or the player is put back"
const SPAWN_POSITION = "the loading screen gets a spawn position, then the player's chunk"
const GAME_EVENT = 'game event 13 follows every join and respawn'

/** Gravity acts in a missing chunk, and this long is enough to sink into the floor. */
const SINKING_TICKS = 2

/** The loading screen gives up after 30 s. A test would time out before it learnt why. */
const CHUNK_TICKS = 400

export function watchLoading(checker, game) {
  if (checker.isLegacy) watchSpawnPosition(checker)
  else watchGameEvent(checker)
  watchGround(checker, game)
}

/** A client that has not been placed is only waiting, as it does for another server's profile. */
function watchSpawnPosition(checker) {
  let screen
  checker.on('world', () => (screen = { isPlaced: false, isTold: false }))
  checker.received.on('spawn_position', () => (screen.isTold = true))
  checker.received.on('position', () => {
    if (screen.isPlaced) return
    screen.isPlaced = true
    checker.owes(SPAWN_POSITION, 'no spawn position came', () => screen.isTold || !screen.isPlaced)
  })
}

function watchGameEvent(checker) {
  let screen
  for (const kind of ['login', 'respawn']) {
    checker.received.on(kind, () => {
      if (screen && !screen.isTold) checker.fail(GAME_EVENT, `none came before the next ${kind}`)
      const opened = (screen = { isTold: false })
      checker.owes(GAME_EVENT, `none came after ${kind}`, () => opened.isTold)
    })
  }
  checker.received.on('game_state_change', ({ reason }) => {
    if (screen && reason === 'level_chunks_load_start') screen.isTold = true
  })
}

function watchGround(checker, { player, chunks }) {
  /** The last teleport, if it was into a missing chunk. */
  let fall
  let isLoading = false
  for (const kind of ['login', 'respawn']) {
    checker.received.on(kind, () => {
      fall = undefined
      isLoading = true
    })
  }

  checker.received.on('position', () => {
    const { position } = player
    const hasGround = chunks.columnAt(position) || player.mode === 'spectator'
    fall = hasGround ? undefined : { position, since: checker.ticks, hasLanded: false }
    if (hasGround) isLoading = false
  })
  checker.received.on('map_chunk', () => {
    if (!fall || fall.hasLanded || !chunks.columnAt(fall.position)) return
    const landed = Object.assign(fall, { hasLanded: true })
    const ticks = checker.ticks - fall.since
    // After 1.20.1 the player stands still behind the loading screen.
    const isHeld = player.isFlying || (isLoading && !checker.isLegacy)
    isLoading = false
    if (isHeld || ticks < SINKING_TICKS) return
    const detail = `the chunk at ${placeKey(fall.position)} came ${ticks} ticks after the teleport`
    checker.owes(GROUND, detail, () => fall !== landed)
  })
  checker.on('tick', () => {
    if (!fall || fall.hasLanded || checker.ticks - fall.since < CHUNK_TICKS) return
    checker.fail(isLoading ? SPAWN_POSITION : GROUND, `no chunk came at ${placeKey(fall.position)}`)
  })
}

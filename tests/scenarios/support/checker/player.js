const GAME_MODES = ['survival', 'creative', 'adventure', 'spectator']
const AXES = ['x', 'y', 'z']
const RELATIVE_BITS = [...AXES, 'yaw', 'pitch']
const IS_FLYING = 0x02

/** Which of x, y, z, yaw and pitch a teleport gives as a change. */
export function relativeParts({ flags }) {
  const isSet = (part, bit) => (typeof flags === 'number' ? flags & (1 << bit) : flags[part])
  return RELATIVE_BITS.filter(isSet)
}

/**
 * Follows the client's own player. It enforces nothing, and emits `world` on the checker when a
 * join, or a respawn into another dimension, makes the game start an empty world.
 */
export function watchPlayer(checker) {
  const { received, sent } = checker
  const player = { position: undefined, isSneaking: false, isFlying: false, isOnGround: true }

  const arrive = (packet, isJoin) => {
    const mode = packet.worldState?.gamemode ?? packet.gamemode ?? packet.gameMode
    const world = packet.worldState?.name ?? packet.worldName
    const isNewWorld = isJoin || world !== player.world
    Object.assign(player, { mode: GAME_MODES[mode] ?? mode, world, position: undefined })
    if (isNewWorld) checker.emit('world', packet)
  }
  received.on('success', ({ uuid }) => (player.uuid = uuid))
  received.on('login', (packet) => {
    player.id = packet.entityId
    arrive(packet, true)
  })
  received.on('respawn', (packet) => arrive(packet, false))
  received.on('game_state_change', ({ reason, gameMode }) => {
    if (reason === 'change_game_mode') player.mode = GAME_MODES[gameMode]
  })

  received.on('position', (teleport) => {
    const relative = relativeParts(teleport)
    const base = (axis) => (relative.includes(axis) ? (player.position?.[axis] ?? 0) : 0)
    player.position = Object.fromEntries(AXES.map((axis) => [axis, base(axis) + teleport[axis]]))
  })
  for (const kind of ['position', 'position_look', 'look', 'flying'])
    sent.on(kind, (move) => (player.isOnGround = move.onGround ?? move.flags.onGround))
  for (const side of [received, sent])
    side.on('abilities', ({ flags }) => (player.isFlying = Boolean(flags & IS_FLYING)))

  sent.on('player_input', ({ inputs }) => (player.isSneaking = inputs.shift))
  sent.on('entity_action', ({ actionId }) => {
    if (/_sneaking$/.test(actionId)) player.isSneaking = actionId === 'start_sneaking'
  })
  return player
}

// What mineflayer and minecraft-protocol get wrong, or spell differently, after 1.20.1.

export const MOVES = ['position', 'position_look', 'look', 'flying']
const [SET_SCORE, REMOVE_SCORE] = [0, 1]

export function correctMineflayer(client) {
  const write = client.write.bind(client)
  client.write = (kind, data) => write(kind, complete(kind, data))

  // mineflayer still expects one score packet with an action, which the game has split in two.
  client.prependListener('scoreboard_score', (packet) => (packet.action ??= SET_SCORE))
  client.on('reset_score', ({ entity_name: itemName, objective_name: scoreName }) => {
    client.emit('scoreboard_score', { itemName, scoreName, action: REMOVE_SCORE })
  })
}

/** Adds the fields that a packet has gained, so that a test writes it one way for all versions. */
function complete(kind, data) {
  if (MOVES.includes(kind)) return { flags: { onGround: data.onGround }, ...data }
  if (kind === 'settings') return { particleStatus: 'all', ...data }
  if (kind === 'block_place') return { worldBorderHit: false, ...data }
  if (kind === 'use_item') return { rotation: { x: 0, y: 0 }, ...data }
  return data
}

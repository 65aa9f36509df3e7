const TICK_MS = 50

/** mineflayer's yaw for the game's -180. */
const NORTH = 0

/** Presses Respawn `ticks` after a death, as a person does, or never if `ticks` is Infinity. */
export function respawnLate({ bot, client }, ticks) {
  let timer
  bot.on('death', () => {
    if (ticks !== Infinity) timer = setTimeout(() => bot.respawn(), ticks * TICK_MS)
  })
  client.on('end', () => clearTimeout(timer))
}

/** The game makes a new player at each respawn, where mineflayer keeps the old one. */
export function forgetOnRespawn({ bot }) {
  bot.on('respawn', () => {
    for (const item of bot.inventory.slots.filter(Boolean))
      bot.inventory.updateSlot(item.slot, null)
    Object.assign(bot.experience, { level: 0, points: 0, progress: 0 })
    Object.assign(bot.entity, { yaw: NORTH, pitch: 0, effects: {} })
    bot.currentWindow = null
  })
}

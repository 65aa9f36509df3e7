// What a packet says, where the versions say it differently.
import { LEGACY } from './versions.js'

/** After 1.20.1 an effect either fades or does not, and the game decides how slowly. */
export const FIXED_FADE_TICKS = 22
const FADES = 0x08

/** The kind of packet that puts an entity at an exact place. */
export function entityTeleport(player) {
  return player.version === LEGACY ? 'entity_teleport' : 'sync_entity_position'
}

export function particles(player, packet) {
  const name = packet.particle?.type ?? player.bot.registry.particles[packet.particleId].name
  return { name, count: packet.amount ?? packet.particles }
}

/** `name` is as minecraft-data spells it, such as `Darkness`. */
export function effect(player, { effectId, factorCodec, flags }) {
  const { name } = player.bot.registry.effects[effectId]
  if (player.version !== LEGACY) return { name, fadeTicks: flags & FADES ? FIXED_FADE_TICKS : 0 }
  return { name, fadeTicks: factorCodec?.value.padding_duration.value ?? 0 }
}

/** The overworld's time of day, in an `update_time` packet. */
export function time(player, packet) {
  if (packet.clockUpdates) {
    const overworld = player.registries.get('minecraft:world_clock').indexOf('minecraft:overworld')
    const { totalTicks, rate } = packet.clockUpdates.find(({ id }) => id === overworld)
    return { ticks: Number(totalTicks), isRunning: rate > 0 }
  }
  const [, ticks] = packet.time
  if (player.version !== LEGACY) return { ticks, isRunning: packet.tickDayTime }
  return { ticks: Math.abs(ticks), isRunning: ticks >= 0 }
}

/** A plain stack, as a client claims it to be the result of a click. */
export function claimedStack(player, name, itemCount) {
  const itemId = player.bot.registry.itemsByName[name].id
  if (player.version === LEGACY) return { present: true, itemId, itemCount }
  return { itemId, itemCount, components: [], removeComponents: [] }
}

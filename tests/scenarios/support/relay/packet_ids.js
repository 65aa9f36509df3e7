// Packets have minecraft-data's names throughout the relay. One that 26.1 lacks has Mojang's.
import minecraftData from 'minecraft-data'
import { BASE, IdList } from './releases.js'

/** 26.2 moved no packet. These are the packets that 26.3 added, each with the one before it. */
const ADDED_IN_26_3 = {
  'configuration.toClient': { post_effects: 'add_resource_pack' },
  'play.toClient': {
    add_transient_block: 'explosion',
    post_effects: 'add_resource_pack',
    swing_animation: 'store_cookie',
  },
  'play.toServer': { punch: 'pong' },
}
const REMOVED_IN_26_3 = ['arm_animation']

export function packetIds(release, state, direction) {
  const [idField] = minecraftData(BASE).protocol[state][direction].types.packet[1]
  let names = Object.values(idField.type[1].mappings)
  if (release.name === '26.3') {
    names = names.filter((name) => !REMOVED_IN_26_3.includes(name))
    for (const [name, previous] of Object.entries(ADDED_IN_26_3[`${state}.${direction}`] ?? {})) {
      names.splice(names.indexOf(previous) + 1, 0, name)
    }
  }
  return new IdList(release.name, `${state} packet`, names)
}

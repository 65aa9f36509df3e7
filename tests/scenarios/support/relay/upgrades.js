// How a packet from mineflayer becomes that of a newer release. Any other keeps its body.
//
// Each function takes the packet's values and the connection's `Serverbound`. It returns the values
// to send, with a `packetName` if they belong in another packet, or nothing if there is none.
import { codec } from './codec.js'
import { BASE, release } from './releases.js'

/** 26.3 put this action, for turning to another face of the block, after the first. */
const CHANGE_DIG_FACE = 1

/** mineflayer keeps its angles in radians, and loses a little on the way back. */
const TOLERANCE = 0.001

export const TO_26_2 = {
  set_protocol: (packet, client) => ({ ...packet, protocolVersion: client.release.protocol }),
  select_known_packs: (_, client) => ({
    packs: [{ namespace: 'minecraft', id: 'core', version: client.release.name }],
  }),
  // Encoding it again is what maps its items and components.
  window_click: (packet) => packet,
  set_creative_slot({ slot, item }, client) {
    const components = item.components?.map((it) => newerComponent(it, client.release))
    return { slot, item: { ...item, components } }
  },
}

export const TO_26_3 = {
  arm_animation: ({ hand }) => (hand === 'main_hand' ? { packetName: 'punch' } : undefined),
  block_dig(packet) {
    return packet.status < CHANGE_DIG_FACE ? packet : { ...packet, status: packet.status + 1 }
  },
  // Encoding it again is what moves the side to the end.
  update_sign: (packet) => packet,

  teleport_confirm({ teleportId }, client) {
    const teleport = client.teleports.get(teleportId)
    client.teleports.delete(teleportId)
    if (teleport) client.place = destination(teleport, client.place)
    return { teleportId, ...client.place }
  },
  position: noteMove,
  look: noteMove,
  // 26.3 says where it is as it confirms a teleport, and does not say so again.
  position_look(packet, client) {
    const isSame = ([key, value]) => Math.abs(packet[key] - value) < TOLERANCE
    const isRepeat =
      client.previous === 'teleport_confirm' && Object.entries(client.place).every(isSame)
    return isRepeat ? undefined : noteMove(packet, client)
  },
}

/** The data of a creative slot's components is opaque, but this one holds ids of components. */
function newerComponent({ type, data }, spoken) {
  if (type !== 'tooltip_display') return { type, data }
  const display = codec(release(BASE), 'play', 'toServer').decodeValue('TooltipDisplay', data)
  return { type, data: codec(spoken, 'play', 'toServer').encodeValue('TooltipDisplay', display) }
}

function destination(teleport, from) {
  const resolve = ([key, value]) => [key, teleport[key] + (teleport.flags[key] ? value : 0)]
  return Object.fromEntries(Object.entries(from).map(resolve))
}

function noteMove(packet, { place }) {
  for (const key of Object.keys(place)) place[key] = packet[key] ?? place[key]
  return packet
}

import { isEmpty } from './places.js'
import { relativeParts } from './player.js'
import { Reader } from './reader.js'

const RESEND = 'a respawn is followed by all that the new player lacks'
const ABSOLUTE = 'the first teleport after a respawn is absolute'

const KEEPS_ENTITY_DATA = 0x02
const ENDLESS = -1

export function watchRespawns(checker, { player, windows }) {
  const { received } = checker
  const { metadataKeys } = checker.data.entitiesByName.player
  const skinLayers = metadataKeys.indexOf('player_mode_customisation')
  /** What the present player has been given, and the next would lack. */
  const given = new Set()
  /** What the last player had, and the server has not yet mentioned again. */
  const lost = new Set()
  let isPlaced = true

  const tell = (what, isGiven) => {
    lost.delete(what)
    if (isGiven) given.add(what)
    else given.delete(what)
  }
  const onOwn = (kind, listener) =>
    received.on(kind, (packet) => packet.entityId === player.id && listener(packet))
  received.on('experience', (it) => tell('experience', it.level > 0 || it.experienceBar > 0))
  for (const kind of ['window_items', 'set_slot']) {
    received.on(kind, () => {
      const hasItems = windows.inventory.some((item) => !isEmpty(item))
      if (kind === 'window_items' || hasItems) tell('the inventory', hasItems)
    })
  }
  // Any other effect may have run out, or ended with the death.
  onOwn('entity_effect', (it) => tell(`effect ${it.effectId}`, it.duration === ENDLESS))
  onOwn('remove_entity_effect', (it) => tell(`effect ${it.effectId}`, false))
  onOwn('entity_metadata', ({ metadata }) => {
    const layers = metadata.find(({ key }) => key === skinLayers)
    if (layers) tell('the skin layers', layers.value !== 0)
  })

  received.on('respawn', (packet, body) => {
    const flags = checker.isLegacy ? legacyFlags(body) : packet.copyMetadata
    for (const what of given) {
      const isKept = what === 'the skin layers' && flags & KEEPS_ENTITY_DATA
      if (!isKept) lost.add(what)
    }
    isPlaced = false
  })
  received.on('position', (teleport) => {
    if (isPlaced) return
    isPlaced = true
    const relative = relativeParts(teleport)
    if (relative.length > 0) checker.fail(ABSOLUTE, `it is relative in ${relative.join(', ')}`)
    checker.whenSettled(() => {
      if (isPlaced && lost.size > 0) checker.fail(RESEND, `not sent again: ${[...lost].join(', ')}`)
    })
  })
}

/** minecraft-data reads this byte as a boolean. */
function legacyFlags(body) {
  const reader = new Reader(body)
  const skipString = () => reader.bytes(reader.varInt())
  const seedModesAndSwitches = 8 + 2 + 2
  reader.varInt()
  skipString()
  skipString()
  reader.bytes(seedModesAndSwitches)
  return reader.byte()
}

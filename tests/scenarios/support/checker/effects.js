// The game plays none of these for itself.
import { component, words } from '../text.js'
import { placeKey } from './chunks.js'

const MOB_SOUND = 'a mob that is hit makes a sound'
const CHEST = 'a chest that is opened lifts its lid and makes a sound'

const ATTACK = 1
const LID = 1
const DEATH_STATUS = 3

export function watchEffects(checker, game) {
  const heard = { sounds: 0 }
  for (const kind of ['sound_effect', 'entity_sound_effect'])
    checker.received.on(kind, () => heard.sounds++)
  watchMobs(checker, game, heard)
  watchChests(checker, game, heard)
}

function watchMobs(checker, { entities }, heard) {
  const { received, sent } = checker
  const hits = new Set()
  const attack = (id) => {
    const kind = entities.live.get(id)?.kind
    if (!kind?.metadataKeys.includes('mob_flags')) return
    const hit = { id, soundsBefore: heard.sounds, hasLanded: false }
    hits.add(hit)
    checker.whenSettled(() => {
      hits.delete(hit)
      if (hit.hasLanded && heard.sounds === hit.soundsBefore)
        checker.fail(MOB_SOUND, `a ${kind.name} was hurt in silence`)
    })
  }
  sent.on('attack', ({ entityId }) => attack(entityId))
  sent.on('use_entity', ({ target, mouse }) => mouse === ATTACK && attack(target))

  const land = (id) => hits.forEach((hit) => (hit.hasLanded ||= hit.id === id))
  for (const kind of ['damage_event', 'hurt_animation'])
    received.on(kind, (it) => land(it.entityId))
  received.on('entity_status', (it) => it.entityStatus === DEATH_STATUS && land(it.entityId))
}

function watchChests(checker, { chunks }, heard) {
  const { received, sent } = checker
  const lifted = new Set()
  /** The last use of a chest that was shut. */
  let use

  sent.on('block_place', ({ location }) => {
    const key = placeKey(location)
    const isChest = /^(trapped_)?chest$/.test(chunks.blockAt(location)?.name)
    use = isChest && !lifted.has(key) ? { key, soundsBefore: heard.sounds } : undefined
  })
  received.on('block_action', ({ location, byte1: action, byte2: viewers }) => {
    const key = placeKey(location)
    if (action === LID && viewers === 0) lifted.delete(key)
    if (action === LID && viewers > 0) lifted.add(key)
    if (key === use?.key && lifted.has(key)) use.hasLifted = true
  })
  received.on('open_window', ({ windowTitle }) => {
    // A chest may be bound to a menu instead.
    const title = component(windowTitle).translate ?? words(windowTitle)
    if (!use || !/^(container\.chest|(Large )?Chest$)/.test(title)) return
    const opened = use
    checker.owes(CHEST, `the lid at ${use.key} stayed shut`, () => opened.hasLifted)
    checker.owes(CHEST, `${use.key} opened in silence`, () => heard.sounds > opened.soundsBefore)
    checker.whenSettled(() => use === opened && (use = undefined))
  })
}

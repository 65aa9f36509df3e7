import { blockStates } from './blocks.js'

const IDS = 'every id exists'

const BLOCK_BROKE = 2001

/** The ids that no other rule has a reason to look up. */
export function watchIds(checker, { registries }) {
  const { received, data } = checker
  const within = (what, id, count) => (id >= 0 && id < count) || checker.fail(IDS, `${what} ${id}`)
  const states = blockStates(data).count
  const firstEffect = checker.isLegacy ? 1 : 0

  received.on('damage_event', ({ sourceTypeId }) => {
    within('damage type', sourceTypeId, registries.list('damage_type').length)
  })
  for (const kind of ['entity_effect', 'remove_entity_effect'])
    received.on(kind, (it) => within('effect', it.effectId - firstEffect, data.effectsArray.length))
  received.on('world_event', ({ effectId, data: state }) => {
    if (effectId === BLOCK_BROKE) within('block state', state, states)
  })
  received.on('block_action', ({ blockId }) => within('block', blockId, data.blocksArray.length))
  received.on('entity_metadata', ({ metadata }) => {
    for (const { type, value } of metadata)
      if (type === 'block_state') within('block state', value, states)
  })
  received.on('world_particles', ({ particleId, particle }) => {
    // A known id has been read as its name.
    if (typeof particle?.type !== 'string')
      within('particle', particleId ?? particle.type, data.particlesArray.length)
  })
  received.on('update_time', ({ clockUpdates = [] }) => {
    for (const { id } of clockUpdates) within('clock', id, registries.list('world_clock').length)
  })
}

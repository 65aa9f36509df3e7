// How a decoded packet becomes that of 26.1, where encoding the same values is not enough.
//
// Each function takes the packet's values and the connection's `Clientbound`. It returns the values
// for 26.1, with a `packetName` if they belong in another packet, or nothing if there is none.
import { demand } from './breach.js'
import { Registries } from './registries.js'
import { TEAM_COLORS } from './layouts_26_2.js'
import { BASE, release } from './releases.js'
import { readBiomes, readSections, stateAt, writeSections } from './sections.js'

const NO_TEAM_COLOR = 21
const DIGGING_EVENTS = [2019, 2020]
const FACE_COUNT = 6
const ANIMATIONS = { main_hand: 0, wake_up: 2, off_hand: 3, critical_hit: 4, magic_critical_hit: 5 }

/** 26.2 gave slimes two fields about their age, before the one for their size. */
const SLIMES = ['slime', 'magma_cube']
const SLIME_FIELDS = { 16: 'boolean', 17: 'boolean', 18: 'int' }
const [OLD_SLIME_SIZE, SLIME_SIZE] = [16, 18]

export const FROM_26_2 = {
  compress: () => undefined,

  select_known_packs({ packs }, { release: { name } }) {
    const isCore = (pack) => pack.namespace === 'minecraft' && pack.id === 'core'
    const core = packs.find((pack) => isCore(pack) && pack.version === name)
    demand(core, `it does not offer the core pack of ${name}`)
    return { packs: [{ ...core, version: BASE }] }
  },
  registry_data: (packet, { registries }) => registries.add(packet),
  tags: (packet, { registries }) => registries.addTags(packet),
  finish_configuration(packet, { registries }) {
    registries.checkComplete()
    return packet
  },
  start_configuration(packet, client) {
    client.registries = new Registries(client.release)
    return packet
  },

  login(packet, client) {
    client.entities.set(packet.entityId, 'player')
    return enterWorld(packet, client)
  },
  respawn: enterWorld,

  teams(packet) {
    const formatting = packet.color ? TEAM_COLORS.indexOf(packet.color) : NO_TEAM_COLOR
    return { ...packet, formatting }
  },

  spawn_entity(packet, { entities }) {
    entities.set(packet.entityId, packet.type)
    return packet
  },
  entity_destroy(packet, { entities }) {
    for (const id of packet.entityIds) entities.delete(id)
    return packet
  },
  entity_metadata(packet, { entities }) {
    if (!SLIMES.includes(entities.get(packet.entityId))) return packet
    return { ...packet, metadata: packet.metadata.flatMap(olderSlimeField) }
  },
  damage_event(packet, { registries }) {
    registries.ids('damage_type').name(packet.sourceTypeId)
    return packet
  },
  sound_effect: withSoundByName,
  entity_sound_effect: withSoundByName,

  world_event(packet) {
    demand(!DIGGING_EVENTS.includes(packet.effectId), `there is no event ${packet.effectId}`)
    return packet
  },
  map_chunk(packet, { release: { ids }, registries, dimension }) {
    const biomes = registries.ids('worldgen/biome')
    // Kept on the packet, where a test can see them.
    packet.sections = readSections(packet.chunkData, dimension.height / 16, ids.block_state, biomes)
    for (const { x, y, z } of packet.blockEntities) {
      const section = packet.sections[(y - dimension.min_y) >> 4]
      demand(section, `a block entity at y = ${y} is outside the world`)
      demand(!stateAt(section, x, y & 15, z).includes('_bed#'), 'a bed has a block entity')
    }
    const chunkData = writeSections(packet.sections, release(BASE).ids.block_state, biomes)
    return { ...packet, chunkData }
  },
  chunk_biomes(packet, { registries, dimension }) {
    for (const { data } of packet.biomes) {
      readBiomes(data, dimension.height / 16, registries.ids('worldgen/biome'))
    }
    return packet
  },
}

export const FROM_26_3 = {
  rel_entity_move: withOneStep,
  entity_move_look: withOneStep,
  sync_entity_position(packet) {
    const end = packet.kind === 'linear' ? packet.path : packet.path.at(-1)
    demand(end, 'its path has no steps')
    return { ...packet, ...end, dx: 0, dy: 0, dz: 0 }
  },

  animation({ entityId, animation }, { entities }) {
    const type = entities.get(entityId) ?? 'player'
    demand(animation !== 'wake_up' || type === 'player', `only a player wakes up, not a ${type}`)
    return { entityId, animation: ANIMATIONS[animation] }
  },
  swing_animation({ entityId, hand }) {
    return { packetName: 'animation', entityId, animation: ANIMATIONS[hand] }
  },

  world_particles(packet) {
    const { x, y, z } = packet.speed
    const isAsBefore = packet.randomization === 'default' && x === y && y === z
    demand(isAsBefore, 'its particles do not move as those of older releases do')
    return { ...packet, velocityOffset: x }
  },
  // Before 26.3, the game makes the particles and the sound of digging by itself.
  world_event(packet) {
    if (!DIGGING_EVENTS.includes(packet.effectId)) return packet
    demand(packet.data >= 0 && packet.data < FACE_COUNT, `a block has no face ${packet.data}`)
    return undefined
  },
}

function enterWorld(packet, client) {
  client.dimension = client.registries.dimensionType(packet.worldState.dimension)
  return packet
}

function olderSlimeField(entry) {
  const { key, type } = entry
  if (key < OLD_SLIME_SIZE) return [entry]
  demand(type === SLIME_FIELDS[key], `a slime has no ${type} at index ${key}`)
  return key === SLIME_SIZE ? [{ ...entry, key: OLD_SLIME_SIZE }] : []
}

function withSoundByName(packet) {
  demand(packet.sound.data, 'the relay does not know the ids of sounds')
  return packet
}

function withOneStep({ move: { onGround, steps }, ...packet }) {
  const sum = (axis) => steps.reduce((total, step) => total + step[axis], 0)
  return { ...packet, onGround, dX: sum('dX'), dY: sum('dY'), dZ: sum('dZ') }
}

// Every packet's layout in one release: minecraft-data's for 26.1, and then what has changed.
// An id is decoded as its name, so what one release decodes another can encode.
import minecraftData from 'minecraft-data'
import { changeTo26_2 } from './layouts_26_2.js'
import { changeTo26_3 } from './layouts_26_3.js'
import { BASE } from './releases.js'
import { cases, dependingOn, field, list, oneOf } from './schema.js'

const CHANGES = { 26.1: [], 26.2: [changeTo26_2], 26.3: [changeTo26_2, changeTo26_3] }

/** The packets that begin with the VarInt id of an entity, in a field named `entityId`. */
const ABOUT_AN_ENTITY = `
  spawn_entity animation block_break_animation damage_event sync_entity_position hurt_animation
  rel_entity_move entity_move_look entity_look remove_entity_effect entity_head_rotation
  entity_metadata entity_velocity entity_equipment set_passengers entity_sound_effect
  entity_teleport entity_update_attributes entity_effect`

const BLOCK_PARTICLES = ['block', 'block_marker', 'falling_dust', 'dust_pillar', 'block_crumble']
const [BLOCK_BROKEN, BLOCK_BRUSHED] = [2001, 3008]

export function layouts(release) {
  const protocol = structuredClone(minecraftData(BASE).protocol)
  const play = protocol.play.toClient.types
  nameItems(protocol.types)
  nameParticlesAndEntityData(protocol.types)
  nameCommandArguments(protocol.types)
  nameWorldIds(protocol.types, play)
  markEntityIds(protocol.types, play)
  for (const change of CHANGES[release.name]) change(protocol)
  return protocol
}

function nameItems(types) {
  types.SlotComponentType = 'data_component_type'
  for (const slot of ['Slot', 'ItemStackTemplate', 'UntrustedSlot', 'HashedSlot']) {
    field(types[slot], 'itemId').type = 'item'
  }
  types.TooltipDisplay = cases(types.SlotComponent, 'data').tooltip_display
  field(types.TooltipDisplay, 'hiddenComponents').type = list('data_component_type')
}

function nameParticlesAndEntityData(types) {
  field(types.Particle, 'type').type = 'particle_type'
  for (const particle of BLOCK_PARTICLES) cases(types.Particle, 'data')[particle] = 'block_state'

  field(types.entityMetadataEntry, 'type').type = 'entity_data_type'
  const values = cases(types.entityMetadataEntry, 'value')
  values.block_state = 'block_state'
  values.optional_block_state = 'block_state'
}

function nameCommandArguments(types) {
  field(types.command_node, 'parser').type = 'command_argument_type'
  const properties = Object.entries(cases(types.command_node, 'properties'))
  const byName = properties.map(([parser, layout]) => [parser.split(':')[1], layout])
  field(types.command_node, 'properties').type = dependingOn('parser', Object.fromEntries(byName))
}

function nameWorldIds(types, play) {
  field(types.chunkBlockEntity, 'type').type = 'block_entity_type'
  field(play.packet_tile_entity_data, 'action').type = 'block_entity_type'
  field(play.packet_block_action, 'blockId').type = 'block'
  field(play.packet_block_change, 'type').type = 'block_state'
  field(play.packet_multi_block_change, 'records').type = list('BlockRecord')
  field(play.packet_spawn_entity, 'type').type = 'entity_type'
  field(play.packet_open_window, 'inventoryType').type = 'menu'
  field(play.packet_entity_update_attributes, 'key').type = 'attribute'

  const falling = { falling_block: 'block_state' }
  field(play.packet_spawn_entity, 'objectData').type = dependingOn('type', falling, 'varint')
  const withState = { [BLOCK_BROKEN]: 'BlockStateInt', [BLOCK_BRUSHED]: 'BlockStateInt' }
  field(play.packet_world_event, 'data').type = dependingOn('effectId', withState, 'i32')

  const modes = field(play.SpawnInfo, 'gamemode').type[1].mappings
  field(play.SpawnInfo, 'previousGamemode').type = oneOf('u8', { ...modes, 255: 'none' })
}

function markEntityIds(types, play) {
  for (const name of ABOUT_AN_ENTITY.trim().split(/\s+/)) {
    field(play[`packet_${name}`], 'entityId').type = 'EntityId'
  }
  field(play.packet_login, 'entityId').type = 'EntityIdInt'
  field(play.packet_entity_status, 'entityId').type = 'EntityIdInt'
  field(play.packet_attach_entity, 'entityId').type = 'EntityIdInt'
  field(play.packet_camera, 'cameraId').type = 'EntityId'
  field(play.packet_death_combat_event, 'playerId').type = 'EntityId'
  field(play.packet_collect, 'collectedEntityId').type = 'EntityId'
  field(play.packet_collect, 'collectorEntityId').type = 'EntityId'
  field(play.packet_entity_destroy, 'entityIds').type = list('EntityId')
  field(play.packet_set_passengers, 'passengers').type = list('EntityId')
  field(play.packet_damage_event, 'sourceCauseId').type = 'EntityIdPlusOne'
  field(play.packet_damage_event, 'sourceDirectId').type = 'EntityIdPlusOne'
  field(types.Particle, 'entityId').type = 'EntityId'
}

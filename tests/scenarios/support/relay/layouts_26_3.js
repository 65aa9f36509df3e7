// What 26.3 changed in the layouts of 26.2.
import { container, dependingOn, field, list, oneOf } from './schema.js'

const GAME_MODES = ['survival', 'creative', 'adventure', 'spectator']
const LIGHT_MASKS = ['skyLightMask', 'blockLightMask', 'emptySkyLightMask', 'emptyBlockLightMask']

export function changeTo26_3(protocol) {
  const play = protocol.play.toClient.types
  field(play.SpawnInfo, 'gamemode').type = oneOf('varint', GAME_MODES)
  field(play.SpawnInfo, 'previousGamemode').type = oneOf('varint', ['none', ...GAME_MODES])
  for (const packet of [play.packet_map_chunk, play.packet_update_light])
    for (const mask of LIGHT_MASKS) field(packet, mask).type = 'ByteMask'
  Object.assign(play, movement(), animations(), particles())
  Object.assign(protocol.play.toServer.types, serverbound())
}

function movement() {
  const angles = { yaw: 'i8', pitch: 'i8' }
  const step = container({ x: 'f64', y: 'f64', z: 'f64', ticks: 'varint' })
  return {
    packet_rel_entity_move: container({ entityId: 'EntityId', move: 'RelativeMove' }),
    packet_entity_move_look: container({ entityId: 'EntityId', move: 'RelativeMove', ...angles }),
    packet_entity_look: container({ entityId: 'EntityId', onGround: 'bool', ...angles }),
    packet_sync_entity_position: container({
      entityId: 'EntityId',
      kind: oneOf('varint', ['linear', 'stepped']),
      path: dependingOn('kind', { linear: 'vec3f64', stepped: list(step) }),
      yaw: 'f32',
      pitch: 'f32',
      onGround: 'bool',
    }),
  }
}

function animations() {
  return {
    packet_animation: container({
      entityId: 'EntityId',
      animation: oneOf('u8', ['wake_up', 'critical_hit', 'magic_critical_hit']),
    }),
    packet_swing_animation: container({
      entityId: 'EntityId',
      hand: oneOf('varint', ['main_hand', 'off_hand']),
      style: oneOf('varint', ['none', 'whack', 'stab']),
      ticks: 'varint',
    }),
  }
}

function particles() {
  return {
    packet_world_particles: container({
      particle: 'Particle',
      longDistance: 'bool',
      alwaysShow: 'bool',
      x: 'f64',
      y: 'f64',
      z: 'f64',
      offsetX: 'f32',
      offsetY: 'f32',
      offsetZ: 'f32',
      speed: 'vec3f',
      amount: 'varint',
      randomization: oneOf('varint', ['default', 'alternative', 'alternative_with_speed']),
    }),
  }
}

function serverbound() {
  const place = { x: 'f64', y: 'f64', z: 'f64', yaw: 'f32', pitch: 'f32' }
  const lines = { text1: 'string', text2: 'string', text3: 'string', text4: 'string' }
  return {
    packet_teleport_confirm: container({ teleportId: 'varint', ...place }),
    packet_punch: container({}),
    packet_update_sign: container({ location: 'position', ...lines, isFrontText: 'bool' }),
  }
}

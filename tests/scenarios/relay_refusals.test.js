// The relay is only worth having if it refuses what the game would. No server runs here.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import net from 'node:net'
import test from 'node:test'
import zlib from 'node:zlib'
import minecraftProtocol from 'minecraft-protocol'
import nbt from 'prismarine-nbt'
import { varint } from './support/relay/bytes.js'
import { Clientbound } from './support/relay/clientbound.js'
import { codec } from './support/relay/codec.js'
import { baseEntries, entryNames } from './support/relay/core_pack.js'
import { Framing } from './support/relay/framing.js'
import { relayed } from './support/relay/index.js'
import { BASE, release } from './support/relay/releases.js'

const VERSIONS = ['26.2', '26.3']
const [PLAYER, SLIME] = [1, 2]
const UUID = '00000000-0000-4000-8000-000000000001'
const SECTION_COUNT = 24

const worldState = {
  dimension: 0,
  name: 'minecraft:overworld',
  hashedSeed: 0n,
  gamemode: 'survival',
  previousGamemode: 'none',
  isDebug: false,
  isFlat: false,
  portalCooldown: 0,
  seaLevel: 63,
}
const distances = { maxPlayers: 0, viewDistance: 2, simulationDistance: 2 }
const rules = { reducedDebugInfo: false, enableRespawnScreen: true, doLimitedCrafting: false }
const place = { x: 1.5, y: 65, z: 1.5 }
const turn = { entityId: PLAYER, yaw: 64, pitch: 8, onGround: true }
const step = { entityId: PLAYER, dX: 4096, dY: 0, dZ: 0, onGround: true }
const noLight = { skyLightMask: [], blockLightMask: [], skyLight: [], blockLight: [] }

const SUCCESS = { uuid: UUID, username: 'Alex', properties: [], sessionId: UUID }
const LOGIN = {
  entityId: PLAYER,
  isHardcore: false,
  worldNames: [worldState.name],
  ...distances,
  ...rules,
  worldState,
  onlineMode: false,
  enforcesSecureChat: true,
}
const TEAM = {
  team: 'line',
  mode: 'add',
  name: nbt.string(''),
  flags: {},
  nameTagVisibility: 'always',
  collisionRule: 'always',
  formatting: 21,
  prefix: nbt.string('Money'),
  suffix: nbt.string(''),
  players: ['a'],
}
const PARTICLES = {
  longDistance: true,
  alwaysShow: false,
  ...place,
  offsetX: 0,
  offsetY: 0,
  offsetZ: 0,
  velocityOffset: 0,
  amount: 1,
  particle: { type: 'flame' },
}

/** A chunk whose sections are all one block, unless `blocks` gives the first one's container. */
function chunk({ state = 0, blocks = [0, ...varint(state)], ...fields }) {
  const section = (container) => [0, 0, 0, 0, ...container, 0, 0]
  const rest = Array(SECTION_COUNT - 1).fill(section([0, 0]))
  const chunkData = Buffer.from([section(blocks), ...rest].flat())
  const empty = { emptySkyLightMask: [], emptyBlockLightMask: [], blockEntities: [] }
  return { x: 0, z: 0, heightmaps: [], chunkData, ...noLight, ...empty, ...fields }
}

/** Packets as 26.1 lays them out, by the release that changed the layout. */
const OUTDATED = {
  26.2: { login: LOGIN, teams: TEAM },
  26.3: {
    respawn: { worldState, copyMetadata: 0 },
    rel_entity_move: step,
    entity_move_look: { ...step, ...turn },
    entity_look: turn,
    sync_entity_position: { ...turn, ...place, dx: 0, dy: 0, dz: 0 },
    world_particles: PARTICLES,
    animation: { entityId: PLAYER, animation: 3 },
    map_chunk: chunk({ emptySkyLightMask: [1n] }),
  },
}

/** The relay's reading side, and a server that sends it whatever a test says. */
class Reading {
  constructor(version) {
    this.release = release(version)
    this.client = new Clientbound(this.release)
  }

  static inPlay(version) {
    const reading = new this(version).configure()
    reading.send('finish_configuration', {})
    reading.send('login', LOGIN)
    return reading
  }

  get codec() {
    return codec(this.release, this.client.state, 'toClient')
  }

  send(name, data) {
    return this.client.translate(this.codec.encode(name, data))
  }

  sendBody(name, body) {
    return this.client.translate(this.codec.withId(name, Buffer.from(body)))
  }

  /** With the packet id of this release, but the body of 26.1. */
  sendOutdated(name, data) {
    const older = codec(release(BASE), this.client.state, 'toClient')
    return this.sendBody(name, older.encodeBody(name, data))
  }

  /** Sends every registry, and the tags of the dimension types. `edit` may spoil either first. */
  configure(edit = () => {}) {
    const registries = entryNames(this.release)
    registries.set('dimension_type', ['overworld'])
    const tags = new Map([
      ['block', 'minecraft:infiniburn_overworld'],
      ['timeline', 'minecraft:in_overworld'],
    ])
    edit(registries, tags)
    this.send('success', SUCCESS)
    for (const [id, names] of registries) {
      this.send('registry_data', { id, entries: names.map((it) => ({ key: `minecraft:${it}` })) })
    }
    const lists = [...tags].map(([tagType, tagName]) => ({
      tagType,
      tags: [{ tagName, entries: [0] }],
    }))
    this.send('tags', { tags: lists })
    return this
  }
}

const refuses = (send, message) => assert.throws(send, { isBreach: true, message })

for (const version of VERSIONS) {
  const { ids } = release(version)

  test(`${version}: a packet in the layout of 26.1 is refused`, () => {
    refuses(() => new Reading(version).sendOutdated('success', SUCCESS), /success is wrong/)
    const outdated = { ...OUTDATED['26.2'], ...OUTDATED[version] }
    for (const [name, data] of Object.entries(outdated)) {
      refuses(() => Reading.inPlay(version).sendOutdated(name, data), RegExp(`${name} is wrong`))
    }
  })

  test(`${version}: an unknown packet, a spare byte and a missing byte are refused`, () => {
    const reading = Reading.inPlay(version)
    assert.ok(reading.sendBody('clear_titles', [1]))
    refuses(() => reading.client.translate(varint(200)), /no play packet with the id 200/)
    refuses(() => reading.sendBody('clear_titles', [1, 0]), /1 of its bytes are left over/)
    refuses(() => reading.sendBody('clear_titles', []), /ends too soon/)
    refuses(() => reading.sendBody('clear_titles', [2]), /has a boolean/)
  })

  test(`${version}: entity id 0 and ids out of range are refused`, () => {
    const reading = Reading.inPlay(version)
    const damage = { entityId: PLAYER, sourceTypeId: 0, sourceCauseId: 0, sourceDirectId: 0 }
    assert.ok(reading.send('damage_event', damage))
    refuses(() => reading.send('login', { ...LOGIN, entityId: 0 }), /entity with the id 0/)
    refuses(() => reading.send('camera', { cameraId: 0 }), /entity with the id 0/)
    refuses(() => reading.send('damage_event', { ...damage, sourceCauseId: 1 }), /the id 0/)
    refuses(() => reading.send('damage_event', { ...damage, sourceTypeId: 51 }), /no damage_type/)
    const pastTheLast = varint(ids.block_state.names.length)
    const change = [...Buffer.alloc(8), ...pastTheLast]
    refuses(() => reading.sendBody('block_change', change), /no block_state with the id/)
  })

  test(`${version}: a chunk is refused for its palettes, and for a bed's block entity`, () => {
    const reading = Reading.inPlay(version)
    const send = (fields) => () => reading.send('map_chunk', chunk(fields))
    const direct = (bits) => [bits, ...Buffer.alloc(8192)]
    const [right, wrong] = version === '26.3' ? [16, 15] : [15, 16]
    assert.ok(send({ blocks: direct(right) })())
    refuses(send({ blocks: direct(wrong) }), RegExp(`${wrong} bits instead of ${right}`))
    refuses(send({ blocks: [3, 1, 0, ...Buffer.alloc(1568)] }), /under 4/)
    refuses(send({ blocks: [4, 1, 0, ...Buffer.alloc(2048, 1)] }), /has no entry 1/)
    const blockEntities = [{ x: 0, y: -64, z: 0, type: 'conduit' }]
    refuses(send({ state: ids.block_state.id('red_bed#0'), blockEntities }), /a bed has/)
  })

  test(`${version}: a slime's size is refused at the index that it had in 26.1`, () => {
    const reading = Reading.inPlay(version)
    reading.client.entities.set(SLIME, 'slime')
    const size = (key) => ({ entityId: SLIME, metadata: [{ key, type: 'int', value: 2 }] })
    const older = codec(release(BASE), 'play', 'toClient').encode('entity_metadata', size(16))
    assert.deepEqual(reading.send('entity_metadata', size(18)), older)
    refuses(() => reading.send('entity_metadata', size(16)), /no int at index 16/)
  })

  test(`${version}: a configuration is refused if the game could not load it`, () => {
    const finishing = (edit) => () =>
      new Reading(version).configure(edit).send('finish_configuration', {})
    const newest = version === '26.3' ? 'block_transformer' : 'sulfur_cube_archetype'
    assert.ok(!baseEntries().has(newest))
    const spoilers = [
      [(registries) => registries.delete(newest), /has not been sent/],
      [(registries) => registries.set('cat_variant', []), /cat_variant is empty/],
      [(registries) => registries.get('damage_type').pop(), /lacks sulfur_cube_hot/],
      [(registries) => registries.get('enchantment').push('sweeping'), /needs NBT/],
      [(_, tags) => tags.delete('block'), /infiniburn_overworld, which was not sent/],
    ]
    for (const [spoil, complaint] of spoilers) refuses(finishing(spoil), complaint)

    const packs = [{ namespace: 'minecraft', id: 'core', version: BASE }]
    const offer = () => new Reading(version).configure().send('select_known_packs', { packs })
    refuses(offer, /does not offer the core pack/)
  })

  test(`${version}: a breach reaches the client as an error, and ends the connection`, async (t) => {
    const server = net.createServer().listen(0, '127.0.0.1')
    t.after(() => server.close())
    await once(server, 'listening')
    const address = { host: '127.0.0.1', port: server.address().port }
    const identity = { username: 'Alex', auth: 'offline' }
    const client = minecraftProtocol.createClient({ ...address, ...identity, ...relayed(version) })
    const [socket] = await once(server, 'connection')
    const [handshake] = await once(socket, 'data')
    assert.deepEqual(handshake.subarray(2, 4), varint(version === '26.3' ? 777 : 776))

    const outdated = codec(release(BASE), 'login', 'toClient').encode('success', SUCCESS)
    socket.write(new Framing().frame(outdated))
    const [[error]] = await Promise.all([once(client, 'error'), once(socket, 'close')])
    assert.equal(error.isBreach, true)
    assert.equal(error.message, `${version}: the packet success is wrong: it ends too soon`)
  })
}

test('a packet must be compressed from the threshold up, and not below it', () => {
  const read = (claimed, bytes) => {
    const framing = new Framing()
    const frame = framing.frame(Buffer.concat([varint(claimed), bytes]))
    framing.threshold = 256
    return [...framing.packets(frame)].map((packet) => packet.length)
  }
  const deflated = (length) => zlib.deflateSync(Buffer.alloc(length))
  assert.deepEqual(read(0, Buffer.alloc(255)), [255])
  assert.deepEqual(read(256, deflated(256)), [256])
  refuses(() => read(0, Buffer.alloc(256)), /is not compressed/)
  refuses(() => read(255, deflated(255)), /only 255 bytes is compressed/)
  refuses(() => read(300, deflated(256)), /claims to have 300/)
})

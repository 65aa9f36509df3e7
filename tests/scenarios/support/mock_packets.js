import minecraftData from 'minecraft-data'
import nbt from 'prismarine-nbt'
import { BUILT_IN_TAGS, tagsNamedBy } from './checker/required_tags.js'
import { corePack } from './habits/known_packs.js'
import { LEGACY } from './versions.js'

export const OWN_ID = 1
export const uuidOf = (number) => `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`

const OVERWORLD = 'minecraft:overworld'
const SECTIONS = 24

export function varInt(value) {
  const rest = value >>> 7
  return rest ? Buffer.from([(value & 0x7f) | 0x80, ...varInt(rest)]) : Buffer.from([value])
}

/** The packets of an honest server of one version, for a mock to send or to spoil. */
export class Honest {
  constructor(version) {
    this.version = version
    this.isLegacy = version === LEGACY
    this.data = minecraftData(version)
  }

  success() {
    return { uuid: uuidOf(OWN_ID), username: 'Alex', properties: [] }
  }

  packs() {
    return [{ namespace: 'minecraft', id: 'core', version: this.version }]
  }

  /** With no NBT. */
  registries() {
    const entries = (known) => [...known.keys()].map((key) => ({ key }))
    return [...corePack(this.version)].map(([id, known]) => ({ id, entries: entries(known) }))
  }

  /** Only those that the game looks up, each with one member. */
  tags() {
    const entries = [...corePack(this.version).values()].flatMap((known) => [...known.values()])
    const named = [...BUILT_IN_TAGS, ...entries.map(nbt.simplify).flatMap(tagsNamedBy)]
    const tagsOf = (registry) =>
      named
        .filter(([owner]) => owner === registry)
        .map(([, tagName]) => ({ tagName, entries: [0] }))
    const registries = new Set(named.map(([registry]) => registry))
    return [...registries].map((tagType) => ({ tagType, tags: tagsOf(tagType) }))
  }

  #world(name) {
    const { worldState } = this.data.loginPacket
    if (!this.isLegacy) return { worldState: { ...worldState, dimension: 0, name, gamemode: 0 } }
    const rest = { hashedSeed: 0n, isDebug: false, isFlat: false, portalCooldown: 0 }
    return { worldType: OVERWORLD, dimension: OVERWORLD, worldName: name, ...rest }
  }

  login() {
    const own = { entityId: OWN_ID, gameMode: 0, viewDistance: 2 }
    return { ...this.data.loginPacket, ...this.#world(OVERWORLD), ...own }
  }

  respawn(copyMetadata = 0, world = OVERWORLD) {
    return { ...this.#world(world), gamemode: 0, previousGamemode: 0, copyMetadata }
  }

  /** `relative` names the parts that are given as a change. */
  teleport(x = 0.5, relative = []) {
    const bits = ['x', 'y', 'z', 'yaw', 'pitch'].map((part, bit) => relative.includes(part) << bit)
    const mask = bits.reduce((all, bit) => all | bit)
    const flags = this.isLegacy ? mask : Object.fromEntries(relative.map((part) => [part, true]))
    return { teleportId: 1, x, y: 65, z: 0.5, dx: 0, dy: 0, dz: 0, yaw: 0, pitch: 0, flags }
  }

  state(block) {
    return this.data.blocksByName[block].defaultState
  }

  /** A paletted container whose every value is 0. With no `palette`, it is direct. */
  container(size, bits, palette) {
    const longs = bits === 0 ? 0 : Math.ceil(size / Math.floor(64 / bits))
    const listed = bits === 0 || !palette ? (palette ?? []) : [palette.length, ...palette]
    const numbers = [bits, ...listed, ...(this.isLegacy ? [longs] : [])]
    return Buffer.concat([...numbers.map(varInt), Buffer.alloc(8 * longs)])
  }

  section({
    block = 'air',
    blockCount = block === 'air' ? 0 : 4096,
    fluidCount = 0,
    ...rest
  } = {}) {
    const short = (value) => Buffer.from([value >> 8, value & 0xff])
    const counts = this.version === '26.1' ? [blockCount, fluidCount] : [blockCount]
    const blocks = rest.blocks ?? this.container(4096, 0, [this.state(block)])
    return Buffer.concat([...counts.map(short), blocks, rest.biomes ?? this.container(64, 0, [0])])
  }

  /** Air, but for its `top` section. */
  chunk(x, z, top = this.section()) {
    const chunkData = Buffer.concat([...Array(SECTIONS - 1).fill(this.section()), top])
    const heightmaps = this.isLegacy ? nbt.comp({}) : []
    const masks = { skyLightMask: [], blockLightMask: [] }
    const emptyMasks = { emptySkyLightMask: [], emptyBlockLightMask: [] }
    const light = { ...masks, ...emptyMasks, skyLight: [], blockLight: [] }
    return { x, z, heightmaps, chunkData, blockEntities: [], ...light }
  }

  text(text) {
    return this.isLegacy ? JSON.stringify({ text }) : nbt.comp({ text: nbt.string(text) })
  }

  /** `components` is an object by type, and `tag` the fields of a 1.20.1 item's NBT. */
  item(name, { tag, components = {} } = {}) {
    if (!name) return { present: false, itemCount: 0 }
    const stack = { itemId: this.data.itemsByName[name].id, itemCount: 1 }
    if (this.isLegacy) return { present: true, ...stack, nbtData: tag && nbt.comp(tag) }
    const added = Object.entries(components).map(([type, data]) => ({ type, data }))
    const counts = { addedComponentCount: added.length, removedComponentCount: 0 }
    return { ...stack, ...counts, components: added, removeComponents: [] }
  }

  slot(slot, item, windowId = 0) {
    return { windowId, stateId: 0, slot, item }
  }

  listEntry(id, name, properties = []) {
    const entry = { uuid: uuidOf(id), player: { name, properties } }
    return { action: { add_player: true }, data: [entry] }
  }

  /** The name of the packet, and its fields. */
  spawn(kind, entityId, uuid = uuidOf(entityId)) {
    const place = { entityId, x: 1, y: 65, z: 1, yaw: 0, pitch: 0 }
    if (this.isLegacy && kind === 'player')
      return ['named_entity_spawn', { ...place, playerUUID: uuid }]
    const type = this.data.entitiesByName[kind].id
    const rest = { headPitch: 0, objectData: 0, velocity: { x: 0, y: 0, z: 0 } }
    return ['spawn_entity', { ...place, objectUUID: uuid, type, ...rest }]
  }

  sound() {
    const place = { x: 0, y: 0, z: 0 }
    return {
      sound: { soundId: 1 },
      soundCategory: 'block',
      ...place,
      volume: 1,
      pitch: 1,
      seed: 0n,
    }
  }
}

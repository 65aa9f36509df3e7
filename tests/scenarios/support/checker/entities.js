import { typeOfField } from './entity_fields.js'

const CORPSE = 'an entity shown dead is spawned again before it lives'
const LISTED = "a player's list entry comes before their spawn"
const UNIQUE = 'no two live entities share a UUID'
const SPAWNED = 'entity data follows the spawn'
const FIELDS = 'entity data has the index and type that its entity declares'
const IDS = 'every id exists'

const DEATH_STATUS = 3

/** Returns the `live` entities by id, and the `listed` players' profiles by UUID. */
export function watchEntities(checker, { player }) {
  const { received, data } = checker
  const live = new Map()
  const listed = new Map()

  received.on('player_info', ({ data: entries }) => {
    for (const { uuid, player: profile } of entries) if (profile) listed.set(uuid, profile)
  })
  received.on('player_remove', ({ players }) => players.forEach((uuid) => listed.delete(uuid)))

  const spawn = (id, uuid, kind) => {
    live.delete(id)
    const twin = uuid && [...live.values()].find((other) => other.uuid === uuid)
    if (twin) checker.fail(UNIQUE, `a ${kind.name} has the UUID of a ${twin.kind.name}, ${uuid}`)
    live.set(id, { uuid, kind, isDead: false })
  }
  const spawnOther = (id, uuid, kind) => {
    if (kind.name === 'player' && !listed.has(uuid)) checker.fail(LISTED, `${uuid} is not listed`)
    spawn(id, uuid, kind)
  }
  const { player: human, experience_orb: orb } = data.entitiesByName
  checker.on('world', () => live.clear())
  for (const kind of ['login', 'respawn'])
    received.on(kind, () => spawn(player.id, player.uuid, human))
  received.on('named_entity_spawn', (it) => spawnOther(it.entityId, it.playerUUID, human))
  received.on('spawn_entity_experience_orb', (it) => spawn(it.entityId, undefined, orb))
  received.on('spawn_entity', ({ entityId, objectUUID, type }) => {
    if (data.entities[type]) spawnOther(entityId, objectUUID, data.entities[type])
    else checker.fail(IDS, `entity type ${type}`)
  })
  received.on('entity_destroy', ({ entityIds }) => entityIds.forEach((id) => live.delete(id)))

  const setHealth = (entity, health) => {
    if (entity.isDead && health > 0) checker.fail(CORPSE, `a dead ${entity.kind.name} was healed`)
    entity.isDead = health <= 0
  }
  received.on('update_health', ({ health }) => setHealth(live.get(player.id), health))
  received.on('entity_status', ({ entityId, entityStatus }) => {
    const entity = live.get(entityId)
    if (entity && entity.kind !== human && entityStatus === DEATH_STATUS) entity.isDead = true
  })
  received.on('entity_metadata', ({ entityId, metadata }) => {
    const entity = live.get(entityId)
    if (!entity) return checker.fail(SPAWNED, `entity ${entityId} does not exist`)
    for (const entry of metadata) {
      const field = checkField(checker, entity.kind, entry)
      if (field === 'health' && entityId !== player.id) setHealth(entity, entry.value)
    }
  })
  return { live, listed }
}

/** Returns the field's name. */
function checkField(checker, kind, { key, type }) {
  const field = kind.metadataKeys[key]
  if (!field) return checker.fail(FIELDS, `a ${kind.name} has no index ${key}`)
  const declared = typeOfField(field, checker.isLegacy) ?? 'missing from entity_fields.js'
  if (type !== declared)
    checker.fail(FIELDS, `${field} (${key}) of a ${kind.name} came as ${type}, and is ${declared}`)
  return field
}

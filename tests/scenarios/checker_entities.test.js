import { OWN_ID, uuidOf } from './support/mock_packets.js'
import { ALL, NEWER, catches } from './support/rule_test.js'

const HEALTH = 9

const spawn = (mock, ...entity) => mock.send(...mock.honest.spawn(...entity))
const list = (mock, id) => mock.send('player_info', mock.honest.listEntry(id, 'Sam'))
const setData = (mock, key, type, value) =>
  mock.send('entity_metadata', { entityId: 5, metadata: [{ key, type, value }] })

catches('a walking corpse', /shown dead/, ALL, async (mock, isFaulty) => {
  await list(mock, 5)
  await spawn(mock, 'player', 5)
  await setData(mock, HEALTH, 'float', 0)
  if (!isFaulty) await spawn(mock, 'player', 5)
  await setData(mock, HEALTH, 'float', 20)
})

catches('a player spawned before their entry', /list entry/, ALL, async (mock, isFaulty) => {
  const steps = [() => list(mock, 5), () => spawn(mock, 'player', 5)]
  for (const step of isFaulty ? steps.reverse() : steps) await step()
})

catches('two entities with one UUID', /share a UUID/, ALL, async (mock, isFaulty) => {
  await spawn(mock, 'cow', 5)
  if (!isFaulty) await mock.send('entity_destroy', { entityIds: [5] })
  await spawn(mock, 'pig', 6, uuidOf(5))
})

catches("an entity with the player's UUID", /share a UUID/, ALL, (mock, isFaulty) =>
  spawn(mock, 'cow', 5, uuidOf(isFaulty ? OWN_ID : 5)),
)

catches('entity data ahead of the spawn', /follows the spawn/, ALL, async (mock, isFaulty) => {
  const steps = [() => spawn(mock, 'cow', 5), () => setData(mock, HEALTH, 'float', 10)]
  for (const step of isFaulty ? steps.reverse() : steps) await step()
})

catches('entity data of a wrong type', /health.*came as int/, ALL, async (mock, isFaulty) => {
  await spawn(mock, 'cow', 5)
  await setData(mock, HEALTH, isFaulty ? 'int' : 'float', 10)
})

catches('an index that the entity lacks', /no index 9/, ALL, async (mock, isFaulty) => {
  await spawn(mock, isFaulty ? 'item' : 'cow', 5)
  await setData(mock, HEALTH, 'float', 10)
})

catches("a display's text at its old index", /came as component/, NEWER, async (mock, isFaulty) => {
  await spawn(mock, 'text_display', 5)
  await setData(mock, isFaulty ? 22 : 23, 'component', mock.honest.text('Hello'))
})

catches('skin layers at their old index', /came as byte/, NEWER, async (mock, isFaulty) => {
  await list(mock, 5)
  await spawn(mock, 'player', 5)
  await setData(mock, isFaulty ? 17 : 16, 'byte', 127)
})

catches('an unknown damage type', /id exists.*damage type/, ALL, (mock, isFaulty) => {
  const source = { sourceTypeId: isFaulty ? 50 : 0, sourceCauseId: 0, sourceDirectId: 0 }
  return mock.send('damage_event', { entityId: OWN_ID, ...source })
})

catches('an effect by its old id', /id exists.*effect 40/, NEWER, (mock, isFaulty) =>
  mock.send('remove_entity_effect', { entityId: OWN_ID, effectId: isFaulty ? 40 : 39 }),
)

import nbt from 'prismarine-nbt'
import { OWN_ID } from './support/mock_packets.js'
import { ALL, NEWER, OLD, catches, catchesFromTheStart } from './support/rule_test.js'

const sendChunk = (mock, x, top) => mock.send('map_chunk', mock.honest.chunk(x, 0, top))
const centreOn = (mock, chunkX) => mock.send('update_view_position', { chunkX, chunkZ: 0 })
const teleport = (mock, ...where) => mock.send('position', mock.honest.teleport(...where))

async function respawn(mock, ...how) {
  await mock.send('respawn', mock.honest.respawn(...how))
  await mock.beginLoading()
}

catches('a chunk out of range', /last centre.*chunk 6,0/, ALL, (mock, isFaulty) =>
  sendChunk(mock, isFaulty ? 6 : 5),
)

catches('a centre not resent in a new dimension', /last centre/, ALL, async (mock, isFaulty) => {
  await centreOn(mock, 25)
  await respawn(mock, 0, 'minecraft:other')
  if (!isFaulty) await centreOn(mock, 25)
  await sendChunk(mock, 25)
})

catches('a chunk lost to a smaller distance', /no chunk came/, ALL, async (mock, isFaulty) => {
  await mock.send('update_view_distance', { viewDistance: 8 })
  await sendChunk(mock, 8)
  for (const viewDistance of [isFaulty ? 4 : 5, 8])
    await mock.send('update_view_distance', { viewDistance })
  await teleport(mock, 8 * 16)
  mock.pass(20_000)
})

catches('a chunk that lags a teleport', /with a teleport.*2 ticks/, ALL, async (mock, isFaulty) => {
  await teleport(mock, 16)
  mock.pass(isFaulty ? 100 : 50)
  await sendChunk(mock, 1)
})

catches('a player who is not put back', /with a teleport/, ALL, async (mock, isFaulty) => {
  await teleport(mock, 16)
  mock.pass(1_000)
  await sendChunk(mock, 1)
  if (!isFaulty) await teleport(mock, 16)
})

catchesFromTheStart(
  'a missing spawn position',
  /no spawn position/,
  OLD,
  async (mock, isFaulty) => {
    if (isFaulty) mock.beginLoading = () => {}
    await mock.play()
  },
)

catches(
  'a loading screen with no chunk',
  /loading screen.*no chunk/,
  ALL,
  async (mock, isFaulty) => {
    await respawn(mock, 0, 'minecraft:other')
    await teleport(mock)
    if (!isFaulty) await sendChunk(mock, 0)
    mock.pass(20_000)
  },
)

catchesFromTheStart(
  'no game event 13 at a join',
  /13.*after login/,
  NEWER,
  async (mock, isFaulty) => {
    if (isFaulty) mock.beginLoading = () => {}
    await mock.play()
  },
)

catches('no game event 13 at a respawn', /13.*after respawn/, NEWER, (mock, isFaulty) => {
  if (isFaulty) mock.beginLoading = () => {}
  return respawn(mock)
})

catches(
  'one game event 13 for two screens',
  /13.*before the next/,
  NEWER,
  async (mock, isFaulty) => {
    await mock.send('login', mock.honest.login())
    if (!isFaulty) await mock.beginLoading()
    await respawn(mock)
  },
)

catches('a relative look after a respawn', /absolute.*yaw/, ALL, async (mock, isFaulty) => {
  await respawn(mock)
  await teleport(mock, 0.5, isFaulty ? ['yaw'] : [])
})

function skinLayers({ honest }) {
  const key = honest.data.entitiesByName.player.metadataKeys.indexOf('player_mode_customisation')
  return ['entity_metadata', { entityId: OWN_ID, metadata: [{ key, type: 'byte', value: 127 }] }]
}

const BELONGINGS = {
  experience: () => ['experience', { experienceBar: 0, level: 3, totalExperience: 0 }],
  'the inventory': ({ honest }) => [
    'window_items',
    { windowId: 0, stateId: 0, items: [honest.item('stone')], carriedItem: honest.item() },
  ],
  'effect 2': () => [
    'entity_effect',
    { entityId: OWN_ID, effectId: 2, amplifier: 0, duration: -1, hideParticles: 0, flags: 0 },
  ],
  'the skin layers': skinLayers,
}

for (const [what, packet] of Object.entries(BELONGINGS)) {
  catches(`a respawn without ${what}`, RegExp(`again: ${what}`), ALL, async (mock, isFaulty) => {
    await mock.send(...packet(mock))
    await respawn(mock)
    await teleport(mock)
    if (!isFaulty) await mock.send(...packet(mock))
  })
}

catches('a respawn with flag 1 for flag 2', /again: the skin/, ALL, async (mock, isFaulty) => {
  await mock.send(...skinLayers(mock))
  // The two differ in the flag alone, which minecraft-data writes as a boolean at 1.20.1.
  const [body, other] = [1, 0].map((flag) => mock.encode('respawn', mock.honest.respawn(flag)))
  if (!isFaulty) body[body.findIndex((byte, index) => byte !== other[index])] = 2
  await mock.sendBody(body)
  await mock.beginLoading()
  await teleport(mock)
})

/** `section` returns the fields of a chunk's top section. */
function catchesInSection(fault, breach, versions, section) {
  catches(fault, breach, versions, (mock, isFaulty) =>
    sendChunk(mock, 1, mock.honest.section(section(mock.honest, isFaulty))),
  )
}

for (const block of ['water', 'lava', 'seagrass', 'sea_pickle']) {
  catchesInSection(`${block} left uncounted`, /fluid count of 0/, ['26.1'], (_, isFaulty) => ({
    block,
    fluidCount: isFaulty ? 0 : 4096,
  }))
}

catchesInSection('blocks left uncounted', /block count of 0/, ALL, (_, isFaulty) => ({
  block: 'stone',
  blockCount: isFaulty ? 0 : 4096,
}))

catchesInSection('a narrow block palette', /assumes 4/, ALL, (honest, isFaulty) => ({
  blocks: honest.container(4096, isFaulty ? 2 : 4, [0]),
}))

catchesInSection('direct blocks of a wrong width', /assumes 15/, ALL, (honest, isFaulty) => ({
  blocks: honest.container(4096, isFaulty ? 16 : 15),
}))

catchesInSection('direct biomes of a wrong width', /assumes 7/, NEWER, (honest, isFaulty) => ({
  biomes: honest.container(64, isFaulty ? 6 : 7),
}))

catchesInSection('an unknown biome', /no biome has the id 65/, NEWER, (honest, isFaulty) => ({
  biomes: honest.container(64, 0, [isFaulty ? 65 : 64]),
}))

catches('a spare byte in a chunk', /sections.*1 spare/, ALL, (mock, isFaulty) =>
  sendChunk(mock, 1, Buffer.concat([mock.honest.section(), Buffer.alloc(isFaulty ? 1 : 0)])),
)

catches('an unknown block state', /id exists.*block state/, ALL, (mock, isFaulty) => {
  const last = mock.honest.data.blocksArray.at(-1).maxStateId
  return mock.send('block_change', { location: { x: 0, y: 0, z: 0 }, type: last + isFaulty })
})

catches('JSON on a sign', /sign shows JSON/, NEWER, (mock, isFaulty) => {
  const messages = nbt.list(nbt.string(Array(4).fill(isFaulty ? '{"text":"Hi"}' : 'Hi')))
  const nbtData = nbt.comp({ front_text: nbt.comp({ messages }) })
  return mock.send('tile_entity_data', { location: { x: 0, y: 0, z: 0 }, action: 7, nbtData })
})

catches('light without its array', /array of 2,048 bytes.*skyLight 1/, ALL, (mock, isFaulty) => {
  const skyLight = [Array(2048).fill(255), Array(isFaulty ? 100 : 2048).fill(255)]
  return mock.send('map_chunk', { ...mock.honest.chunk(1, 0), skyLightMask: [3n], skyLight })
})

catches('a heightmap that is too short', /heightmap.*36 longs/, ALL, (mock, isFaulty) => {
  const data = Array(isFaulty ? 36 : 37).fill(0n)
  const heightmaps = mock.honest.isLegacy
    ? nbt.comp({ MOTION_BLOCKING: nbt.longArray(data) })
    : [{ type: 'motion_blocking', data }]
  return mock.send('map_chunk', { ...mock.honest.chunk(1, 0), heightmaps })
})

import nbt from 'prismarine-nbt'
import { OWN_ID } from './support/mock_packets.js'
import { ALL, NEWER, OLD, catches } from './support/rule_test.js'

const [START, ABORT, STOP] = [0, 1, 2]
const BLOCK = { x: 2, y: 64, z: 2 }
const ABOVE = { x: 2, y: 65, z: 2 }
const HAND = 36

/** By hand. */
const DIRT_MS = 750

const setBlock = (mock, name, location = BLOCK) =>
  mock.send('block_change', { location, type: mock.honest.state(name) })
const setSlot = (mock, slot, ...item) =>
  mock.send('set_slot', mock.honest.slot(slot, mock.honest.item(...item)))
const acknowledge = (mock, sequenceId) => mock.send('acknowledge_player_digging', { sequenceId })
const dig = (mock, status, sequence) =>
  mock.clientSends('block_dig', { status, location: BLOCK, face: 1, sequence })

function use(mock) {
  const cursor = { cursorX: 0.5, cursorY: 1, cursorZ: 0.5, insideBlock: false }
  const click = { hand: 0, location: BLOCK, direction: 1, sequence: 1 }
  return mock.clientSends('block_place', { ...click, ...cursor })
}

catches('a dig with no acknowledgement', /is acknowledged/, ALL, async (mock, isFaulty) => {
  await dig(mock, START, 2)
  await acknowledge(mock, isFaulty ? 1 : 2)
})

catches('a use with no acknowledgement', /is acknowledged/, ALL, async (mock, isFaulty) => {
  await use(mock)
  if (!isFaulty) await acknowledge(mock, 1)
})

catches('an acknowledgement ahead of its block', /come before/, ALL, async (mock, isFaulty) => {
  await setBlock(mock, 'wheat')
  await dig(mock, START, 1)
  const answers = [() => setBlock(mock, 'air'), () => acknowledge(mock, 1)]
  for (const answer of isFaulty ? answers.reverse() : answers) await answer()
})

async function beginDirt(mock) {
  await setBlock(mock, 'dirt')
  await dig(mock, START, 1)
  await acknowledge(mock, 1)
}

/** Digs for a time, sends STOP, and is told what the block is. */
async function finish(mock, milliseconds, sequence, outcome) {
  mock.pass(milliseconds)
  await dig(mock, STOP, sequence)
  await setBlock(mock, outcome)
  await acknowledge(mock, sequence)
}

catches('a refused STOP on a block that came back', /held dig/, ALL, async (mock, isFaulty) => {
  await beginDirt(mock)
  await finish(mock, DIRT_MS, 2, 'air')
  await setBlock(mock, 'dirt')
  await finish(mock, DIRT_MS, 3, isFaulty ? 'dirt' : 'air')
})

catches('a refused STOP after ABORT, unless early', /held dig/, ALL, async (mock, isFaulty) => {
  await beginDirt(mock)
  await dig(mock, ABORT, 0)
  await finish(mock, isFaulty ? DIRT_MS : 100, 2, 'dirt')
})

catches('stone put on a table, unless sneaking', /own use/, ALL, async (mock, isFaulty) => {
  await setBlock(mock, 'crafting_table')
  await setSlot(mock, HAND, 'stone')
  const sneak = mock.isLegacy
    ? ['entity_action', { entityId: OWN_ID, actionId: 'start_sneaking', jumpBoost: 0 }]
    : ['player_input', { inputs: { shift: true } }]
  if (!isFaulty) await mock.clientSends(...sneak)
  await use(mock)
  await setBlock(mock, 'stone', ABOVE)
  await acknowledge(mock, 1)
})

catches('a mark lost to an echo', /sends back.*lost its skin/, ALL, async (mock, isFaulty) => {
  const tag = { skin: nbt.string('ruby') }
  const marked = { tag, components: { custom_data: nbt.comp(tag) } }
  await mock.send('game_state_change', { reason: 'change_game_mode', gameMode: 1 })
  await setSlot(mock, 6, 'iron_chestplate', marked)

  const data = nbt.proto.createPacketBuffer('anonymousNbt', nbt.comp(tag))
  const echo = { tag: { ...tag, Damage: nbt.int(0) }, components: { custom_data: data } }
  const item = mock.honest.item('iron_chestplate', echo)
  await mock.clientSends('set_creative_slot', { slot: 6, item })
  await setSlot(mock, 6, 'iron_chestplate', isFaulty ? {} : marked)
})

catches('a mob hurt in silence', /cow was hurt in silence/, ALL, async (mock, isFaulty) => {
  await mock.send(...mock.honest.spawn('cow', 5))
  const kind = mock.version === '26.1' ? 'attack' : 'use_entity'
  await mock.clientSends(kind, { entityId: 5, target: 5, mouse: 1, sneaking: false })
  await mock.send('hurt_animation', { entityId: 5, yaw: 0 })
  if (!isFaulty) await mock.send('sound_effect', mock.honest.sound())
})

async function openChest(mock, { hasLid, hasSound }) {
  await setBlock(mock, 'chest')
  await use(mock)
  const windowTitle = mock.honest.text('Chest')
  await mock.send('open_window', { windowId: 1, inventoryType: 2, windowTitle })
  const blockId = mock.honest.data.blocksByName.chest.id
  if (hasLid) await mock.send('block_action', { location: BLOCK, byte1: 1, byte2: 1, blockId })
  if (hasSound) await mock.send('sound_effect', mock.honest.sound())
  await acknowledge(mock, 1)
}

catches('a lid that stays shut', /stayed shut/, ALL, (mock, isFaulty) =>
  openChest(mock, { hasLid: !isFaulty, hasSound: true }),
)

catches('a chest that opens in silence', /opened in silence/, OLD, (mock, isFaulty) =>
  openChest(mock, { hasLid: true, hasSound: !isFaulty }),
)

function setEfficiency(mock, value) {
  const properties = [{ key: 'mining_efficiency', value, modifiers: [] }]
  return mock.send('entity_update_attributes', { entityId: OWN_ID, properties })
}

function holdEfficiencyThree(mock) {
  const { entries } = mock.honest.registries().find(({ id }) => id === 'minecraft:enchantment')
  const id = entries.findIndex(({ key }) => key === 'minecraft:efficiency')
  const enchantments = { enchantments: [{ id, level: 3 }] }
  return setSlot(mock, HAND, 'iron_pickaxe', { components: { enchantments } })
}

catches('a wrong efficiency', /is 9, and should be 10/, NEWER, async (mock, isFaulty) => {
  await holdEfficiencyThree(mock)
  await setEfficiency(mock, isFaulty ? 9 : 10)
})

catches(
  'efficiency with an empty hand',
  /is 10, and should be 0/,
  NEWER,
  async (mock, isFaulty) => {
    await holdEfficiencyThree(mock)
    await setEfficiency(mock, 10)
    await mock.clientSends('held_item_slot', { slotId: 1 })
    if (!isFaulty) await setEfficiency(mock, 0)
  },
)

catches('efficiency lost at a respawn', /is 0, and should be 10/, NEWER, async (mock, isFaulty) => {
  await holdEfficiencyThree(mock)
  await setEfficiency(mock, 10)
  await mock.send('respawn', mock.honest.respawn())
  await mock.beginLoading()
  await holdEfficiencyThree(mock)
  if (!isFaulty) await setEfficiency(mock, 10)
})

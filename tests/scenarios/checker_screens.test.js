import nbt from 'prismarine-nbt'
import { uuidOf } from './support/mock_packets.js'
import { ALL, NEWER, OLD, catches } from './support/rule_test.js'

const setSlot = (mock, slot, windowId) =>
  mock.send('set_slot', mock.honest.slot(slot, mock.honest.item('stone'), windowId))
const give = (mock, ...item) =>
  mock.send('set_slot', mock.honest.slot(9, mock.honest.item(...item)))
const openOneRow = (mock) =>
  mock.send('open_window', { windowId: 1, inventoryType: 0, windowTitle: mock.honest.text('Menu') })

catches('an objective created twice', /created twice/, ALL, async (mock, isFaulty) => {
  const objective = { name: 'side', displayText: mock.honest.text('Side'), type: 0 }
  for (const action of isFaulty ? [0, 0] : [0, 1, 0])
    await mock.send('scoreboard_objective', { ...objective, action })
})

catches('an update to no team', /team exists/, ALL, async (mock, isFaulty) => {
  const text = mock.honest.text('Red')
  const rules = { friendlyFire: 0, flags: {}, nameTagVisibility: 'always', collisionRule: 'always' }
  const team = { team: 'red', name: text, prefix: text, suffix: text, formatting: 0, players: [] }
  const [add, change] = mock.isLegacy ? [0, 2] : ['add', 'change']
  for (const mode of isFaulty ? [change] : [add, change])
    await mock.send('teams', { ...team, ...rules, mode })
})

catches('an update to no boss bar', /boss bar exists/, ALL, async (mock, isFaulty) => {
  const bar = { title: mock.honest.text('Bar'), health: 1, color: 0, dividers: 0, flags: 0 }
  for (const action of isFaulty ? [0, 1, 2] : [0, 2])
    await mock.send('boss_bar', { entityUUID: uuidOf(9), action, ...bar })
})

catches('a slot of another window', /window 2 is not open/, ALL, async (mock, isFaulty) => {
  await openOneRow(mock)
  await setSlot(mock, 0, isFaulty ? 2 : 1)
})

catches('a slot that the window lacks', /window 1 has no 45/, ALL, async (mock, isFaulty) => {
  await openOneRow(mock)
  await setSlot(mock, isFaulty ? 45 : 44, 1)
})

catches('a slot of a window long closed', /window 1 is not open/, ALL, async (mock, isFaulty) => {
  await openOneRow(mock)
  await mock.clientSends('close_window', { windowId: 1 })
  if (isFaulty) await mock.settle()
  await setSlot(mock, 0, 1)
})

function head(name, properties) {
  const textures = nbt.list(nbt.comp(properties.map(({ value }) => ({ Value: nbt.string(value) }))))
  const Properties = nbt.comp(properties.length ? { textures } : {})
  const tag = { SkullOwner: nbt.comp({ Name: nbt.string(name), Properties }) }
  return { tag, components: { profile: { type: 'partial', name, properties, skinPatch: {} } } }
}

catches('a head with only a name', /head of Sam/, ALL, async (mock, isFaulty) => {
  const skin = [{ name: 'textures', value: 'e30=' }]
  await mock.send('player_info', mock.honest.listEntry(5, 'Sam', skin))
  await give(mock, 'player_head', head('Sam', isFaulty ? [] : skin))
})

const lore = (lines) => ({ lore: Array(lines).fill(nbt.string('a')) })
const enchanted = (id, level) => ({ enchantments: { enchantments: [{ id, level }] } })
const trimmed = (patternId) => ({ trim: { material: { materialId: 0 }, pattern: { patternId } } })
const hiding = (id) => ({ tooltip_display: { hideTooltip: false, hiddenComponents: [id] } })
const named = (name) => head(name, []).components

/** The components that are right, and those that are not. */
const COMPONENTS = {
  'too much lore': [lore(256), lore(257)],
  'a level over 255': [enchanted(0, 255), enchanted(0, 256)],
  'an unknown enchantment': [enchanted(42, 1), enchanted(43, 1)],
  'an unknown trim': [trimmed(17), trimmed(18)],
  'a negative damage': [{ damage: 0 }, { damage: -1 }],
  'an unknown hidden component': [hiding(3), hiding(200)],
  'a long profile name': [named('a'.repeat(16)), named('a'.repeat(17))],
  'a space in a profile name': [named('a_b'), named('a b')],
}

for (const [fault, [right, wrong]] of Object.entries(COMPONENTS)) {
  catches(fault, /components are in range/, NEWER, (mock, isFaulty) =>
    give(mock, 'player_head', { components: isFaulty ? wrong : right }),
  )
}

const say = (mock, content) => mock.send('system_chat', { content, isActionBar: false })

catches('text that is not JSON', /text is valid.*not JSON/, OLD, (mock, isFaulty) =>
  say(mock, isFaulty ? '{"text":' : '{"text":""}'),
)

const styled = (fields) => nbt.comp({ text: nbt.string('a'), ...fields })
const coloured = (colour) => styled({ color: nbt.string(colour) })
const event = (kind, action, key, value) =>
  styled({ [kind]: nbt.comp({ action: nbt.string(action), [key]: nbt.string(value) }) })
const hover = (kind, key) => event(kind, 'show_text', key, 'a')
const link = (url, key = 'url') => event('click_event', 'open_url', key, url)
const command = (line, kind = 'click_event') => event(kind, 'run_command', 'command', line)
const children = (list) => styled({ extra: nbt.list(list) })

/** The text that is right, the text that is not, and what the checker says of it. */
const TEXTS = {
  'the colour reset': [coloured('#ff0000'), coloured('reset'), /reset is not a colour/],
  'a boolean as a word': [
    styled({ bold: nbt.byte(1) }),
    styled({ bold: nbt.string('true') }),
    /bold/,
  ],
  'the key hoverEvent': [hover('hover_event', 'value'), hover('hoverEvent', 'value'), /old spell/],
  'the key clickEvent': [command('/a'), command('/a', 'clickEvent'), /old spelling/],
  'a hover with contents': [
    hover('hover_event', 'value'),
    hover('hover_event', 'contents'),
    /no value/,
  ],
  'a link with a value': [link('https://a.test'), link('https://a.test', 'value'), /no url/],
  'a link to a file': [link('http://a.test/?b=%20'), link('file:///a'), /web address/],
  'a space in a link': [link('https://a.test/b'), link('https://a.test/ b'), /web address/],
  'a section sign in a command': [command('/say &c'), command('/say §c'), /chat forbids/],
  'a line break in a command': [command('/say a'), command('/say\na'), /chat forbids/],
  'an empty list of children': [children(nbt.string(['b'])), children(), /list is empty/],
  'a number as a child': [children(nbt.string(['1'])), children(nbt.int([1])), /int tag/],
  'a part with no content': [styled({}), nbt.comp({}), /no content/],
  'plain UTF-8': [nbt.string('★'), nbt.string('🌾'), /modified UTF-8/],
}

for (const [fault, [right, wrong, breach]] of Object.entries(TEXTS))
  catches(fault, breach, NEWER, (mock, isFaulty) => say(mock, isFaulty ? wrong : right))

catches('a list of two types', /is known/, NEWER, (mock, isFaulty) => {
  const [b, c] = ['b', 'c'].map((text) => ({ text: nbt.string(text) }))
  const body = mock.encode('system_chat', {
    content: children(nbt.comp([b, c])),
    isActionBar: false,
  })
  const asCompound = '\x08\x00\x04text\x00\x01c\x00'
  const mixed = body.toString('latin1').replace(asCompound, '\x00\x01c')
  return mock.sendBody(isFaulty ? Buffer.from(mixed, 'latin1') : body)
})

catches("invalid text in an item's lore", /set_slot.*not a colour/, NEWER, (mock, isFaulty) =>
  give(mock, 'stone', { components: { lore: [coloured(isFaulty ? 'pink' : 'red')] } }),
)

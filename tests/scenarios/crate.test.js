import assert from 'node:assert/strict'
import test from 'node:test'
import { dye } from './support/items.js'
import { at, tooltip, words } from './support/player.js'
import { NO_KIT, Server } from './support/server.js'

const CONFIG = 'modules/armorskin/config.yml'
const ONE_SKIN = { 'modules/armorskin/skins.yml': 'skins: {ruby: {name: Ruby, color: "#ff0000"}}' }
const CRATE = at(0, 65, 7)
const STANDING =
  '%exyliaarmorskin_keys% %exyliaarmorskin_unlocked% %survivalcore_stats_counter_crates.opened%'

async function atTheCrate(t, settings, files = ONE_SKIN) {
  const server = await Server.start(t, { ...NO_KIT, ...files, [CONFIG]: `crate: {${settings}}` })
  const alex = await server.join('Alex')
  await alex.teleport(0, 65, 4)
  return { server, alex }
}

test('a bound block is written to the file, cannot be broken, and is no longer a barrel', async (t) => {
  const config = '# Mine\r\ncrate:\r\n  blocks: [] # bound here\r\n  max-at-once: 2\r\n'
  const server = await Server.start(t, { [CONFIG]: config })
  let alex = await server.join('Alex')
  const barrel = at(203, 65, 200)
  await server.run('op Alex')
  await alex.teleport(200, 65, 200)
  await server.run('setblock 203 65 200 barrel')
  await alex.say('/armorskinsadmin crate block add', /Look at a block within six/)
  await server.run('tp Alex 200 65 200 -90 22')
  await alex.say('/armorskinsadmin crate block add', /world,203,65,200 now opens/)
  assert.equal(server.read(CONFIG), config.replace('[]', '["world,203,65,200"]'))
  await server.run('gamemode creative Alex')
  await server.crash()

  alex = await server.join('Alex')
  await alex.until(() => alex.labels().some((it) => /Skin crate/.test(it)))
  assert.equal(words((await alex.open(() => alex.use(barrel))).title), 'Open how many?')
  await alex.close()
  await alex.say('/armorskinsadmin crate block list', /1 crate block/)
  await alex.walkTo(at(201.5, 65, 200.5))
  const dig = () =>
    alex.client.write('block_dig', { status: 0, location: barrel, face: 1, sequence: 0 })
  assert.equal(words((await alex.open(dig)).title), 'What is in the crate')
  await alex.close()
  assert.equal(alex.block(barrel).name, 'barrel')

  await server.run('tp Alex 200 65 200 -90 22')
  await alex.say('/armorskinsadmin crate block remove', /ordinary one again/)
  assert.equal(server.read(CONFIG), config)
  assert.equal(words((await alex.open(() => alex.use(barrel))).title), 'Barrel')
  await alex.until(() => !alex.labels().some((it) => /Skin crate/.test(it)))
})

test('one click spends one held key, from either hand, sneaking or not', async (t) => {
  const { server, alex } = await atTheCrate(t, 'spin-frames: 6, duplicate-refund: 0')
  await server.run('armorskinsadmin item key Alex 5')
  const clickWithBothHands = () => Promise.all([0, 1, 0].map((hand) => alex.use(CRATE, hand)))
  for (const [left, result] of [
    [4, /You won Ruby/],
    [3, /already have Ruby/],
  ]) {
    const told = alex.hears(result)
    await alex.open(clickWithBothHands)
    await told
    await alex.close()
    assert.equal(alex.count('tripwire_hook'), left)
    await alex.click(36, 40, 2)
    alex.bot.setControlState('sneak', true)
  }
  assert.equal(await server.papi('Alex', STANDING), '0 1 2')

  await server.run('op Alex')
  await alex.use(at(2, 64, 2))
  assert.deepEqual([alex.block(at(2, 65, 2)).name, alex.count('tripwire_hook')], ['air', 3])
})

test('a look-alike is not a key', async (t) => {
  const { server, alex } = await atTheCrate(t, '')
  await server.run(`give Alex tripwire_hook{display:{Name:'"Crate key"'},rungstone:{key:"crate"}}`)
  await alex.open(() => alex.use(CRATE))
  assert.match(tooltip(await alex.button(/^Open 3/)), /You need 3 more key/)
  assert.equal(alex.count('tripwire_hook'), 1)
  assert.equal(await server.papi('Alex', STANDING), '0 0 0')
})

test('four reels stop in turn, duplicates are refunded, and nothing can be taken out', async (t) => {
  const { server, alex } = await atTheCrate(t, 'spin-frames: 8, stagger-seconds: 0.5')
  await server.run('armorskinsadmin keys give Alex 4')
  await alex.open('/wardrobe crate')
  const reels = await alex.open(() => alex.press(/^Open 4/))
  const stopped = () =>
    [19, 21, 23, 25].map((slot) => /New!|Duplicate/.exec(tooltip(reels.slots[slot]))?.[0]).join()
  await alex.until(() => stopped() === 'New!,,,')
  await alex.until(() => stopped() === 'New!,Duplicate,Duplicate,Duplicate')
  assert.equal(reels.containerItems().filter((it) => it.name === 'leather_chestplate').length, 12)
  assert.ok(alex.packets('sound_effect').length > 8)
  assert.equal(await server.papi('Alex', STANDING), '3 1 1')
  for (const mode of [0, 1, 2, 4, 6]) for (const slot of [10, 19]) alex.sendClick(slot, 0, mode)
  await alex.close()
  assert.deepEqual(alex.bot.inventory.items(), [])
})

test('closing the window, a kick or a crash in mid-spin leaves the key spent and one prize', async (t) => {
  const { server } = await atTheCrate(t, 'spin-frames: 200, reward: ITEM, start-keys: 3')
  let alex = await server.join('Alex')
  const endings = [() => alex.close(), () => server.run('kick Alex'), () => server.crash()]
  for (const [index, end] of endings.entries()) {
    await alex.open('/wardrobe crate 1')
    await end()
    alex = await server.join('Alex')
    assert.equal(alex.count('phantom_membrane'), index + 1)
    assert.equal(alex.chat.filter((line) => /You won Ruby/.test(line)).length, Math.min(index, 1))
    assert.equal(await server.papi('Alex', STANDING), `${2 - index} 0 ${index + 1}`)
  }
})

test('the odds screen shows the shipped weights', async (t) => {
  const { alex } = await atTheCrate(t, 'pity: {after: 50}', {})
  const odds = await alex.open('/wardrobe odds')
  const chances = odds
    .containerItems()
    .map((it) => /Chance: (.*)%\n(.*) for the whole/.exec(tooltip(it)))
    .filter(Boolean)
  const tiers = [...new Set(chances.map(([, own, tier]) => `${tier} ${own}`))]
  assert.deepEqual(tiers, [
    'Common (60.00% 4.29',
    'Rare (25.00% 2.08',
    'Epic (12.00% 1.33',
    'Legendary (3.00% 0.60',
  ])
  assert.equal(chances.length, 40)
  await alex.button(/Legendary or better within 50/)
})

test('a 3D opening is played through, and then skipped', async (t) => {
  const { server, alex } = await atTheCrate(t, 'opening: SPATIAL, spin-frames: 8, start-keys: 3')
  const sam = await server.join('Sam')
  // The leaderboard panel, further east, has buttons and heads too.
  const ofStage = (kind) => alex.entities(kind).filter((it) => it.position.x < 4)
  const press = (index) => {
    const { id } = ofStage('interaction').sort((a, b) => a.id - b.id)[index]
    alex.sendInteract(id)
  }
  await alex.open(() => alex.use(CRATE))
  await alex.press(/^Open 1/)
  await alex.until(
    () => alex.entities('block_display').length === 2 && ofStage('item_display').length === 7,
  )
  assert.deepEqual([alex.bot.currentWindow, alex.entities('player')], [null, []])
  await sam.sync()
  assert.deepEqual(sam.entities('block_display'), [])
  alex.client.write('position', { x: 2.5, y: 65, z: 4.5, onGround: true })

  await alex.until(
    () => alex.labels().includes('Ruby\nCommon\nNEW') && alex.labels().includes('DONE'),
  )
  assert.equal(await server.papi('Alex', '%player_x% %player_z%'), '0 4')
  const [figure] = alex.entities('player')
  assert.equal(figure.equipment.filter((it) => dye(it) === 0xff0000).length, 4)
  assert.ok(
    alex.entities('block_display').some((it) => alex.data(it, 'left_rotation').x < -0.5),
    'the lid is open',
  )
  assert.ok(alex.labels().includes('OPEN ANOTHER'))
  press(0)
  await alex.until(
    () => alex.labels().some((it) => /DUPLICATE/.test(it)) && alex.labels().includes('DONE'),
  )
  press(1)
  const isOver = () =>
    !alex.entities('block_display').length && alex.bot.players.Sam.entity?.isValid
  await alex.until(isOver)

  const skips = [
    () => alex.bot.setControlState('sneak', true),
    () => server.run('tp Alex 20 65 0'),
    () => server.run('kill Alex'),
  ]
  server.write({ [CONFIG]: 'crate: {opening: SPATIAL, spin-frames: 200}' })
  await server.run('rungstone reload', /Reloaded/)
  for (const skip of skips) {
    const heard = alex.chat.length
    alex.bot.chat('/wardrobe crate 2')
    await alex.until(() => alex.entities('block_display').length)
    await skip()
    await alex.until(isOver)
    assert.equal(alex.chat.slice(heard).filter((line) => /already have Ruby/.test(line)).length, 2)
  }
  assert.equal(await server.papi('Alex', STANDING), '2 1 1')
})

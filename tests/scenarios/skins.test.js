import assert from 'node:assert/strict'
import test from 'node:test'
import { dye, tooltip, trim } from './support/items.js'
import { NO_KIT, Server } from './support/server.js'

const CHEST = 4

async function dress(server, player, pieces) {
  for (const piece of pieces) {
    await server.run(`give ${player.name} ${piece}`)
    await player.click(36, 0, 1)
  }
}

test('a skin is bought with gems, and others see it move, however late they come', async (t) => {
  const server = await Server.start(t, NO_KIT)
  const alex = await server.join('Alex')
  await dress(server, alex, ['diamond_chestplate'])
  await server.run('eco give Alex 60 gems')
  await alex.open('/wardrobe')
  await alex.press(/^Next page/)
  await alex.open(() => alex.press(/^Eclipse[^]*buy it for 50 Gems/))
  await alex.open(() => alex.press(/^Confirm: buy it for 50 Gems/))
  await alex.press(/^Eclipse[^]*Click to wear/)
  await alex.button(/^✔ Eclipse[^]*Worn/)
  await alex.close()
  assert.equal(
    await server.papi('Alex', '%survivalcore_economy_raw_gems% %exyliaarmorskin_unlocked_eclipse%'),
    '10 true',
  )
  assert.equal(alex.bot.inventory.slots[6].name, 'leather_chestplate')

  const sam = await server.join('Sam')
  const chest = () => sam.bot.players.Alex.entity?.equipment[CHEST]
  const seen = new Set()
  await sam.until(() => dye(chest()) && seen.add(dye(chest())).size >= 4)
  assert.equal(trim(sam, chest()).pattern, 'minecraft:eye')
  await sam.until(() => sam.packets('world_particles').length)

  await alex.click(6, 0, 1)
  await alex.has('diamond_chestplate', 1)
  await sam.until(() => !chest())
})

test('a still skin sends nothing, and effects mark each change but not a join', async (t) => {
  const server = await Server.start(t, {
    ...NO_KIT,
    'modules/armorskin/skins.yml': `
skins:
  ruby:
    color: "#ff0000"
    pieces: [chestplate, boots]
    effects:
      on-equip: {action-bar: equip}
      on-unequip: {action-bar: unequip}
      set: {on-complete: {action-bar: complete}, on-break: {action-bar: break}}
      ambient: {sound: BLOCK_NOTE_BLOCK_HAT, interval: 0.1}`,
  })
  let alex = await server.join('Alex')
  const sam = await server.join('Sam')
  await server.run('armorskinsadmin unlocks grant Alex ruby')
  await dress(server, alex, ['iron_chestplate', 'iron_boots'])
  await alex.open('/wardrobe')
  await alex.press(/^Helmet/)
  assert.match(tooltip(await alex.button(/^ruby/)), /only fits: Chestplate, Boots/)
  await alex.press(/^Chestplate/)
  await alex.press(/^ruby/)
  await alex.press(/^Full set/)
  await alex.press(/^ruby/)
  await alex.press(/^Boots/, 1)
  await alex.press(/^Take every skin off/)
  await alex.until(() => alex.actionBar.join() === 'equip,complete,break,unequip')
  await alex.press(/^ruby/)

  alex = await server.join('Alex')
  await sam.until(() => dye(sam.bot.players.Alex?.entity?.equipment[CHEST]) === 0xff0000)
  await sam.sync()
  const [sent, hummed] = [
    sam.packets('entity_equipment').length,
    alex.packets('sound_effect').length,
  ]
  await alex.until(() => alex.packets('sound_effect').length >= hummed + 5)
  assert.deepEqual([sam.packets('entity_equipment').length, alex.actionBar], [sent, []])
})

test('a skin item is dropped onto a piece, and a remover takes it off', async (t) => {
  const server = await Server.start(t, NO_KIT)
  const [alex, sam] = [await server.join('Alex'), await server.join('Sam')]
  await dress(server, alex, ['iron_chestplate'])
  const chest = () => sam.bot.players.Alex.entity?.equipment[CHEST]
  for (const [item, isDone] of [
    ['give Alex meadow', () => dye(chest()) === 0x6fae4b],
    ['remover Alex', () => chest().name === 'iron_chestplate'],
  ]) {
    await server.run(`armorskinsadmin ${item}`)
    await alex.click(36)
    await alex.click(6)
    await sam.until(isDone)
  }
  await alex.has('phantom_membrane', 1)
})

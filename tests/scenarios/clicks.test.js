import assert from 'node:assert/strict'
import test from 'node:test'
import { claimedStack } from './support/packets.js'
import { at } from './support/player.js'
import { NO_KIT, Server } from './support/server.js'

/** Each mode with each of its buttons. */
const CLICKS = [
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 1],
  [2, 0],
  [2, 8],
  [2, 40],
  [3, 2],
  [4, 0],
  [4, 1],
  [6, 0],
]

function contents(player) {
  const slots = player.bot.inventory.slots.filter(Boolean)
  return slots.map(({ slot, name, count }) => `${slot} ${name} ${count}`)
}

function drag(player, slots, button = 0, claims) {
  player.sendClick(-999, button, 5, claims)
  for (const slot of slots) player.sendClick(slot, button + 1, 5, claims)
  return player.click(-999, button + 2, 5, claims)
}

function forgery(player, slot) {
  const item = claimedStack(player, 'netherite_block', 64)
  return { changedSlots: [{ location: slot, item }], cursorItem: item }
}

test('no click moves an item into or out of a menu', async (t) => {
  const server = await Server.start(t, NO_KIT)
  let alex = await server.join('Alex')
  await server.run('give Alex dirt 10')
  for (const mode of ['survival', 'creative']) {
    await server.run(`gamemode ${mode} Alex`)
    const menu = await alex.open('/farming')
    const drawn = JSON.stringify(menu.containerItems())
    for (const slot of [0, 9, 20, 63, -999, -1, 72, 32767]) {
      for (const [mode, button] of CLICKS) alex.sendClick(slot, button, mode, forgery(alex, 63))
      for (const button of [0, 4, 8]) await drag(alex, [slot, 21, 64], button, forgery(alex, 63))
    }
    assert.equal(JSON.stringify(alex.bot.currentWindow.containerItems()), drawn)
    await alex.close()
  }
  await alex.quit()
  alex = await server.join('Alex')
  assert.deepEqual(contents(alex), ['36 dirt 10'])
  assert.deepEqual(alex.entities('item'), [])
})

test('what a client claims a click did, or sets as if creative, is ignored', async (t) => {
  const server = await Server.start(t, NO_KIT)
  const alex = await server.join('Alex')
  await server.run('give Alex dirt 10')
  for (const slot of [0, 20, 46, 47]) {
    for (const [mode, button] of CLICKS.filter(([mode]) => mode !== 2)) {
      alex.sendClick(slot, button, mode, forgery(alex, 36))
    }
  }
  await alex.click(36, 2, 3, forgery(alex, 36))
  const riches = { type: alex.bot.registry.itemsByName.netherite_block.id, count: 64 }
  alex.sendCreativeSlot(37, riches)
  await alex.close()
  assert.deepEqual(contents(alex), ['36 dirt 10'])

  await server.run('gamemode creative Alex')
  alex.sendCreativeSlot(37, riches)
  await alex.has('netherite_block', 64)
})

test('the inventory works as in vanilla, and others see what is worn and held', async (t) => {
  const server = await Server.start(t, NO_KIT)
  const alex = await server.join('Alex')
  await server.run('give Alex dirt 10')
  await server.run('give Alex iron_helmet')
  await server.run('give Alex stick')
  await alex.click(37, 0, 1)
  await alex.click(36, 1, 0)
  await drag(alex, [9, 10])
  await alex.click(11, 0, 0)
  await alex.click(9, 40, 2)
  assert.deepEqual(contents(alex), [
    '5 iron_helmet 1',
    '10 dirt 2',
    '11 dirt 1',
    '36 dirt 5',
    '38 stick 1',
    '45 dirt 2',
  ])
  await alex.click(11, 0, 0)
  await alex.click(11, 0, 6)
  await alex.close()
  assert.deepEqual(contents(alex), ['5 iron_helmet 1', '36 dirt 10', '38 stick 1'])

  const sam = await server.join('Sam')
  const seen = () =>
    sam.bot.players.Alex?.entity?.equipment
      .map((it) => it?.name)
      .filter(Boolean)
      .join()
  await sam.until(() => seen() === 'dirt,iron_helmet')
  alex.bot.setQuickBarSlot(2)
  await sam.until(() => seen() === 'stick,iron_helmet')
  await sam.teleport(500, 65, 500)
  await sam.until(() => !seen())
  await sam.teleport(0, 65, 2)
  await sam.until(() => seen() === 'stick,iron_helmet')
})

test('a dropped stack is in one place after a crash, and can be picked up', async (t) => {
  const server = await Server.start(t, NO_KIT)
  let alex = await server.join('Alex')
  await server.run('give Alex diamond 5')
  await alex.click(36, 1, 4)
  await alex.until(() => alex.entities('item').length === 1)
  await server.run('eco give Alex 1')
  await server.crash()
  alex = await server.join('Alex')
  assert.equal(alex.count('diamond'), 0)
  const [item] = await alex.until(() => alex.entities('item').length && alex.entities('item'))
  await alex.walkTo(item.position)
  await alex.has('diamond', 5)
  await alex.until(() => alex.entities('item').length === 0)
})

test('a chest keeps its items through a crash, and is only for whoever placed it', async (t) => {
  const server = await Server.start(t, NO_KIT)
  let alex = await server.join('Alex')
  const chest = at(202, 65, 200)
  await alex.teleport(200, 65, 200)
  await server.run('give Alex chest')
  await server.run('give Alex diamond 7')
  await server.run('give Alex diamond_axe')
  await alex.place('chest', chest)
  await alex.open(() => alex.use(chest))
  await alex.click(55, 0, 1)
  await server.run('eco give Alex 1')
  await server.crash()

  const sam = await server.join('Sam')
  await sam.teleport(202, 65, 202)
  await sam.use(chest)
  await sam.until(() => sam.actionBar.includes('That belongs to someone else.'))
  assert.equal(sam.bot.currentWindow, null)

  alex = await server.join('Alex')
  const window = await alex.open(() => alex.use(chest))
  assert.deepEqual(
    window.containerItems().map((it) => [it.name, it.count]),
    [['diamond', 7]],
  )
  await alex.close()
  await sam.quit()
  await alex.hold('diamond_axe')
  await alex.dig(chest)
  await alex.walkTo(chest.offset(0.5, 0, 0.5))
  await alex.has('diamond', 7)
  await alex.has('chest', 1)
})

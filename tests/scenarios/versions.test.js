import assert from 'node:assert/strict'
import test from 'node:test'
import { at } from './support/player.js'
import { NO_KIT, Server } from './support/server.js'

for (const version of ['1.21.11', '26.3']) {
  test(`at ${version}, a middle click takes a block's item, and makes one only in creative`, async (t) => {
    const server = await Server.start(t, NO_KIT)
    const alex = await server.join('Alex', { version })
    await server.run('setblock 2 65 0 gold_block')
    await server.run('setblock 2 65 1 dirt')
    await server.run('setblock 20 65 1 emerald_block')
    await server.run('give Alex stick')
    await server.run('give Alex dirt 5')
    await alex.click(37, 0, 1)
    const pick = async (position) => {
      alex.client.write('pick_item_from_block', { position, includeData: false })
      await alex.sync()
      return `${alex.bot.quickBarSlot} ${alex.bot.heldItem.name} ${alex.bot.heldItem.count}`
    }
    assert.equal(await pick(at(2, 65, 0)), '0 stick 1')
    assert.equal(await pick(at(2, 65, 1)), '1 dirt 5')
    await server.run('gamemode creative Alex')
    assert.equal(await pick(at(20, 65, 1)), '1 dirt 5')
    assert.equal(await pick(at(2, 65, 0)), '2 gold_block 1')
    assert.equal(await pick(at(2, 65, 1)), '1 dirt 5')
    assert.equal(await pick(at(2, 65, 0)), '2 gold_block 1')
  })
}

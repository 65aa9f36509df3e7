// Digging, right clicks and sounds, as the game's own client makes and hears them.
import assert from 'node:assert/strict'
import test from 'node:test'
import { at } from './support/player.js'
import { NO_KIT, Server } from './support/server.js'

const STOP = 2

/** Resolves once the player is sent the sound, from now on. */
const hearsSound = (player, name) =>
  player.receives('sound_effect', (it) => JSON.stringify(it).includes(name))

test('a held dig button breaks a block again and again, each in its own time', async (t) => {
  const server = await Server.start(t, NO_KIT)
  const alex = await server.join('Alex')
  const location = at(102, 65, 0)
  await alex.teleport(100, 65, 0)
  const button = alex.holdDig(location)
  await server.run('setblock 102 65 0 dirt')
  await button.glanceAway()
  assert.equal(await button.breakBlock(), true, 'after a glance at the sky')
  await server.run('setblock 102 65 0 oak_log')
  assert.equal(await button.breakBlock(), true, 'when a block is back')

  // A log takes 3 s by hand, and the time since the START has all been spent.
  await server.run('setblock 102 65 0 oak_log')
  alex.client.write('block_dig', { status: STOP, location, face: 1 })
  await alex.sync()
  assert.equal(alex.block(location).name, 'oak_log')
})

test('nothing is placed against a block with a use of its own, unless sneaking', async (t) => {
  const server = await Server.start(t, NO_KIT)
  const alex = await server.join('Alex')
  await alex.teleport(100, 65, 0)
  await server.run('give Alex stone 5')
  for (const block of ['oak_sign', 'stone_button', 'red_bed', 'furnace', 'crafting_table']) {
    await server.run(`setblock 102 65 0 ${block}`)
    await alex.place('stone', at(102, 66, 0))
    assert.deepEqual([alex.block(at(102, 66, 0)).name, alex.count('stone')], ['air', 5], block)
  }
  alex.bot.setControlState('sneak', true)
  await alex.sync()
  await alex.place('stone', at(102, 66, 0))
  await alex.sees(at(102, 66, 0), 'stone')
})

test('everyone near hears a mob be hurt and die', async (t) => {
  const server = await Server.start(t, { 'modules/world/config.yml': 'regions: {}' })
  const [alex, sam] = [await server.join('Alex'), await server.join('Sam')]
  await server.run('summon mooshroom 1 65 0')
  const { id } = await alex.until(() => alex.entities('mooshroom')[0])
  const hurt = [alex, sam].map((player) => hearsSound(player, 'entity.cow.hurt'))
  alex.sendAttack(id)
  await Promise.all(hurt)
  await Promise.all([hearsSound(sam, 'entity.cow.death'), server.run('kill @e')])
})

test('everyone near sees and hears a chest open, and close however it is left', async (t) => {
  const server = await Server.start(t, NO_KIT)
  const [alex, sam] = [await server.join('Alex'), await server.join('Sam')]
  const chest = at(102, 65, 0)
  const lid = (viewers, sound) => [
    sam.receives('block_action', (it) => chest.equals(it.location) && it.byte2 === viewers),
    hearsSound(sam, sound),
  ]
  await sam.teleport(100, 65, 2)
  await server.run('setblock 102 65 0 chest\nsetblock 102 65 1 barrel')
  for (const leave of [
    () => alex.close(),
    () => alex.open('/wardrobe'),
    () => alex.teleport(120, 65, 0),
    () => alex.quit(),
  ]) {
    await alex.teleport(100, 65.01, 0)
    await Promise.all([...lid(1, 'block.chest.open'), alex.open(() => alex.use(chest))])
    await Promise.all([...lid(0, 'block.chest.close'), leave()])
  }

  const barrel = at(102, 65, 1)
  const isOpen = () => sam.block(barrel).getProperties().open
  await Promise.all([hearsSound(sam, 'block.barrel.open'), sam.open(() => sam.use(barrel))])
  await sam.until(isOpen)
  await Promise.all([hearsSound(sam, 'block.barrel.close'), sam.close()])
  await sam.until(() => !isOpen())
})

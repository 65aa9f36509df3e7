// Setting a map up in the game: regions, pastes, signs, holograms and NPCs.
import assert from 'node:assert/strict'
import test from 'node:test'
import nbt from 'prismarine-nbt'
import { anvilWorld, schematic } from './support/anvil.js'
import { readGuide } from './support/guides.js'
import { at } from './support/player.js'
import { NEW_FOLDER, NO_KIT, Server } from './support/server.js'

const WORLD = 'modules/world/config.yml'
const NPCS = 'modules/npcs/npcs.yml'

const hasLabel = (player, pattern) =>
  player.until(() => player.labels().some((it) => pattern.test(it)))

async function joinAsOperator(server, name) {
  const player = await server.join(name)
  await server.run(`op ${name}`)
  return player
}

test('the guide to your own map: all is set up in the game, and is there after a restart', async (t) => {
  const server = await Server.start(t, {
    ...NEW_FOLDER,
    ...anvilWorld('My World', 'moss_block', 3),
  })
  const shipped = server.read(WORLD)
  server.write({ [WORLD]: shipped.replace('\nbase: starter', '\nbase: My World') })
  assert.match(await server.tool('check'), /9 chunks saved by 1.20[^]*no errors, 0 warnings/)
  await server.crash()

  const alex = await joinAsOperator(server, 'Alex')
  const guide = readGuide('own-map.md').split('\n')
  const follow = async (command, reply) => {
    assert.ok(guide.includes(command), `the guide does not have: ${command}`)
    const line = await alex.say(command, reply)
    assert.ok(guide.includes(line), `the guide does not quote: ${line}`)
  }
  const select = async (first, second) => {
    await alex.teleport(first.x + 1, 16, first.z + 1)
    alex.client.write('block_dig', { status: 0, location: first, face: 1, sequence: 0 })
    await alex.sync()
    await alex.teleport(second.x - 1, 16, second.z - 1)
    await alex.use(second)
  }

  await alex.teleport(10, 16, 10)
  await follow('/setspawn', /spawn is now/)
  await follow('/region wand', /With the wand/)
  await alex.hold('wooden_axe')
  await select(at(0, 15, 0), at(47, 15, 47))
  await alex.receives('world_particles')
  await follow('/region expand', /now reaches/)
  await follow('/region create town', /Made the region/)

  await select(at(20, 15, 20), at(29, 15, 29))
  await follow('/region pos2 ~1 ~-10 ~1', /Corner 2/)
  await follow('/region create mine', /Made the region/)
  await follow('/region set mine refill.blocks clay 90 iron_ore 9.5 diamond_ore 0.5', /Changed/)
  await follow('/region set mine refill.at-mined 80%', /Changed/)
  await alex.teleport(18, 16, 18)
  await follow('/region set mine refill.exit here', /Changed/)
  await follow('/hologram create mine &6The mine', /Made/)
  await follow('/hologram addline mine &7Refills in %rungstone_region_resets_mine%', /Changed/)

  await alex.teleport(12, 16, 10)
  await server.run('setblock 14 16 10 chest')
  await alex.bot.lookAt(at(14.5, 16.5, 10.5), true)
  await alex.bot.waitForTicks(2)
  await follow('/armorskinsadmin crate block add', /opens the crate/)
  await follow('/npc create guide villager', /Made/)
  await follow('/npc set guide name &aHello, %player_name%', /Changed/)
  await follow('/npc addaction guide [player] menu', /Changed/)

  const written = server.read(WORLD)
  for (const comment of shipped.match(/#.*/g)) assert.ok(written.includes(comment), comment)
  assert.match(written, /^ {2}starter-mine:\n {4}base: starter$/m)
  assert.match(await server.tool('check'), /no errors, 0 warnings/)

  await server.crash()
  const sam = await server.join('Sam')
  assert.deepEqual(sam.feet(), at(10, 16, 10))
  await hasLabel(sam, /^The mine\nRefills in [45]m/)
  await hasLabel(sam, /^Hello, Sam$/)
  await sam.open(() => sam.touch('villager', at(12.5, 16, 10.5)))
  await sam.close()
  await sam.open(() => sam.use(at(14, 16, 10)))
  await sam.close()
  await sam.dig(at(9, 15, 10))
  assert.match(sam.actionBar.at(-1), /protected/)
  await sam.teleport(19, 16, 19)
  const clay = sam.bot.findBlock({ matching: (it) => it.name === 'clay', maxDistance: 4 }).position
  await sam.dig(clay)
  await sam.sees(clay, 'air')
})

test('a wrong value is refused with its cause, and changes nothing', async (t) => {
  const server = await Server.start(t)
  const alex = await joinAsOperator(server, 'Alex')
  const before = server.read(WORLD)
  for (const [command, cause] of [
    ['create plaza', /Select both corners/],
    ['create mine', /called mine already/],
    ['create a.b', /An id is/],
    ['set mine breack true', /did you mean break/i],
    ['set mine break stoen', /did you mean `stone`/],
    ['set mine refill.every soon', /not a duration/],
    ['set mine refill.at-mined 0.8', /like 80%/],
    ['set mine refill {every: 1m, blocks: {STONE: 1}, exit: "-26,62,0"}', /inside the mine/],
    ['set mine enter maybe', /neither true nor false/],
    ['set mine requirements [{type: rnak}]', /rank/],
    ['set mine refill.exit 0 30 0', /in a wall or over the void/],
    ['set mine refill.exit 0 65', /is not a place/],
    ['set mine refill.blocks stone 5 stone 1', /named stone twice/],
    ['set mine refill.blocks stone\\', /Nothing was changed/],
    ['set village refill.every 10m', /The spawn is in village/],
    ['reset pen', /not a mine/],
  ])
    await alex.say(`/region ${command}`, cause)
  assert.equal(server.read(WORLD), before)

  await alex.say('/region info', /The region village is 193 × 384 × 193/)
  await alex.say('/region list', /9 regions: beetroot, cane/)
  await alex.say('/region pos1', /Corner 1 is at 0, 65, 0/)
  await alex.say('/region pos2 3 66 3', /4 × 2 × 4/)
  await alex.say('/region resize pen', /now 4 × 2 × 4/)
  await alex.say('/region set pen mobs none', /Changed/)
  await alex.say('/region deselect', /Nothing is selected/)
  assert.doesNotMatch(server.read(WORLD), /COW/)
})

test('a paste is stored with its signs, spares a chest, and can be taken back', async (t) => {
  const front_text = nbt.comp({ messages: nbt.list(nbt.string(['Shop', '', '', ''])) })
  const blockAt = (x, y, z) => (y < 11 ? 'bricks' : x + z === 0 ? 'oak_sign' : 'air')
  const options = { offset: [-2, -1, -2], entities: [[[0, 11, 0], { front_text }]] }
  const server = await Server.start(t, {
    ...NO_KIT,
    'schematics/Big Hall.schem': schematic([40, 12, 20], blockAt, options),
    'schematics/bad.schem': 'not a schematic',
  })
  let alex = await joinAsOperator(server, 'Alex')
  await alex.teleport(200, 65, 200)
  await server.run('give Alex chest')
  await alex.place('chest', at(202, 65, 200))

  await alex.say('/paste ../rungstone.db', /There is no/)
  await alex.say('/paste bad', /was not pasted/)
  await alex.say('/paste big_hall 0 315 0', /from height 315 to 326/)
  await alex.say('/paste big_hall', /from 198, 64, 198 to 237, 75, 217, and changed 8,?800 blocks/)
  await alex.sees(at(237, 74, 217), 'bricks')
  await alex.until(() => alex.sign(at(198, 75, 198)) === 'Shop\n\n\n')
  assert.equal(alex.block(at(202, 65, 200)).name, 'chest')
  assert.equal(await server.papi('Alex', '%player_y%'), '75')

  await server.run('paste big_hall 198 64 198', /changed 0 blocks/)
  await server.run('setblock 210 70 210 gold_block')
  await alex.say('/paste undo', /Took the paste back/)
  await alex.sees(at(237, 64, 217), 'grass_block')
  assert.equal(alex.block(at(210, 70, 210)).name, 'gold_block')
  await alex.until(() => alex.feet().y === 65)
  await alex.say('/paste undo', /no paste/)
  assert.equal(await server.papi('Alex', '%player_health%'), '20')

  await alex.quit()
  await server.run('paste big_hall 200 64 200', /Pasted/)
  await server.run('paste Big_Hall.schem 190 100 190', /Pasted/)
  await server.crash()
  alex = await server.join('Alex')
  await alex.sees(at(229, 110, 209), 'bricks')
  await alex.until(() => alex.sign(at(190, 111, 190)) === 'Shop\n\n\n')
  assert.equal(alex.block(at(199, 70, 199)).name, 'air')
  await alex.until(() => alex.feet().y === 75)
})

test('a player writes on a sign that they place, and their words stay text', async (t) => {
  const server = await Server.start(t, NO_KIT)
  const [alex, sam] = [await server.join('Alex'), await server.join('Sam')]
  const location = at(200, 65, 202)
  const write = async (player, isFrontText, text1) => {
    const rest = { text2: '', text3: '', text4: '' }
    player.client.write('update_sign', { location, isFrontText, text1, ...rest })
    await player.sync()
  }
  await alex.teleport(200, 65, 200)
  await sam.teleport(200, 65, 204)
  await server.run('give Alex oak_sign')
  await alex.bot.lookAt(location.offset(0.5, 0, 0.5), true)
  await alex.bot.waitForTicks(2)
  await alex.place('oak_sign', location)
  assert.deepEqual(alex.packets('open_sign_entity'), [
    { location: { ...location }, isFrontText: true },
  ])

  await write(sam, true, 'Not mine')
  await write(alex, true, '&c§c%player_name% {"a":1}')
  await sam.until(() => sam.sign(location) === '&cc%player_name% {"a":1}\n\n\n')
  await sam.use(location)
  assert.equal(sam.packets('open_sign_entity')[0].isFrontText, false)
  await write(sam, false, 'Back')

  await server.run('mute Alex', /Alex/)
  await alex.use(location)
  await write(alex, true, 'Muted')
  await server.run('eco give Alex 1')
  await server.crash()
  const again = await server.join('Sam')
  await again.until(() => again.sign(location, 'back_text') === 'Back\n\n\n')
  assert.match(again.sign(location), /^&cc%/)
})

test('holograms are changed line by line, and each viewer has their own', async (t) => {
  const server = await Server.start(t)
  const [alex, sam] = [await joinAsOperator(server, 'Alex'), await server.join('Sam')]
  await sam.say('/hologram create hi Hello', /permission/)
  await alex.say('/hologram create hi Hello: "%player_name%" # {x}', /Made/)
  await alex.say('/hologram addline hi two', /Changed/)
  await alex.say('/hologram addline hi three', /Changed/)
  await alex.say('/hologram setline hi 3 &c%vault_eco_balance%', /Changed/)
  await alex.say('/hologram removeline hi 2', /Changed/)
  await alex.say('/hologram setline hi 3 x', /only 2 lines/)
  await hasLabel(sam, /^Hello: "Sam" # \{x\}\n0.00$/)
  await server.run('eco give Alex 5')
  await hasLabel(alex, /^Hello: "Alex" # \{x\}\n5.00$/)

  await alex.teleport(200, 65, 200)
  await alex.say('/hologram move hi', /Moved/)
  await sam.until(() => !sam.labels().some((it) => /Hello/.test(it)))
  await alex.say('/hologram list', /1 hologram: hi/)
  await alex.say('/hologram delete hi', /Deleted/)
  await alex.until(() => alex.labels().length === 0)
  assert.match(
    server.read('modules/holograms/holograms.yml'),
    /^# Floating[^]*\nholograms: \{\}\n$/,
  )
})

test('an NPC has a skin, charges once for a press, and only within reach', async (t) => {
  const server = await Server.start(t, {
    ...NO_KIT,
    [NPCS]: `
npcs:
  baker:
    type: PLAYER
    location: 2,65,0
    skin: eyJ0ZXh0dXJlcyI6e319Cg==
    skin-signature: c2lnbmVk
    price: 10
    right-actions: ["give %player% bread"]`,
  })
  const alex = await joinAsOperator(server, 'Alex')
  const baker = await alex.until(() => alex.entities('player')[0])
  assert.match(JSON.stringify(alex.packets('player_info')), /eyJ0ZXh0dXJlcyI6e319Cg==.*c2lnbmVk/)
  const press = async (times = 1) => {
    await alex.bot.waitForTicks(10)
    for (let count = 0; count < times; count++) alex.sendInteract(baker.id)
    await alex.sync()
  }

  await Promise.all([alex.hears(/\$10/), press()])
  await server.run('eco give Alex 50')
  await press(3)
  await alex.has('bread', 1)
  await alex.teleport(20, 65, 0)
  await press()
  assert.equal(await server.balance('Alex'), '40.00')

  await alex.say('/npc set baker price lots', /Nothing was changed/)
  await alex.say('/npc create x minecart', /minecart/)
  await alex.say('/npc move baker', /Moved/)
  await alex.until(() => baker.position.x > 20)
  await alex.say('/npc list', /1 NPC: baker/)
  await alex.say('/npc delete baker', /Deleted/)
  await alex.until(() => alex.entities('player').length === 0)
})

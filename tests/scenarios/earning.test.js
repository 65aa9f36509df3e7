// The fields, the upgrades and the menus of a new folder's game.
import assert from 'node:assert/strict'
import test from 'node:test'
import { trim } from './support/items.js'
import { at } from './support/player.js'
import { NEW_FOLDER, Server } from './support/server.js'

const CROP = at(16, 65, 5)
const HARVESTED = '%survivalcore_stats_counter_farming.harvested%'
const CHEST = 4

const hint = (player, pattern) => player.until(() => pattern.test(player.actionBar.join('\n')))

test('each player has their own crops, and Sweep counts every block of its square', async (t) => {
  const server = await Server.start(t, NEW_FOLDER)
  const [alex, sam] = [await server.join('Alex'), await server.join('Sam')]
  for (const player of [alex, sam]) await player.teleport(16.5, 65, 3.5)

  await alex.dig(CROP)
  await alex.has('wheat', 1)
  await alex.sees(CROP, 'wheat:0')
  await alex.dig(CROP)
  assert.equal(await server.papi('Alex', HARVESTED), '1')
  await sam.sync()
  assert.equal(Number(sam.block(CROP).getProperties().age), 7)

  await server.run('rankupadmin set Sam rancher')
  await server.run('eco give Sam 25 gems')
  await sam.open('/upgrades')
  await Promise.all([sam.hears(/Sweep is now level 1/), sam.press(/^Sweep \(0\/2\)/)])
  await sam.close()
  await sam.dig(CROP)
  await sam.has('wheat', 9)
  await sam.sees(CROP.offset(1, 0, 1), 'wheat:0')
  await sam.say('/sell all', /Sold/)
  await server.crash()
  assert.equal(await server.papi('Sam', `${HARVESTED} %rungstone_upgrade_level_area%`), '9 1')
})

test('ore asks for its pickaxe, enchantments work, and drops are their owner’s', async (t) => {
  const server = await Server.start(t, NEW_FOLDER)
  const [alex, sam] = [await server.join('Alex'), await server.join('Sam')]
  const ore = at(203, 65, 200)
  await alex.teleport(200.5, 65, 200.5)
  await sam.teleport(203.5, 65, 201.5)
  await server.run('upgradesadmin set Alex efficiency 5')
  await alex.until(() => Object.values(alex.bot.entity.effects).some((it) => it.amplifier === 4))
  await server.run('setblock 203 65 200 diamond_ore')
  await alex.sees(ore, 'diamond_ore')
  await alex.hold('stone_pickaxe')
  await alex.dig(ore)
  await hint(alex, /needs a better pickaxe: Iron Pickaxe/)
  await alex.sees(ore, 'diamond_ore')

  await server.run('give Alex diamond_pickaxe{Enchantments:[{id:silk_touch,lvl:1}]}')
  await alex.hold('diamond_pickaxe')
  await alex.dig(ore)
  await sam.until(() => sam.entities('item').length)
  await server.run('give Alex stone 1920')
  await alex.teleport(203.5, 65, 200.5)
  await hint(alex, /Your inventory is full/)
  await server.run('clear Alex stone')
  await alex.has('diamond_ore', 1)
  assert.equal(sam.count('diamond_ore'), 0)
})

test('a mission, the daily reward, a season and a prestige are all played in menus', async (t) => {
  const mission = 'missions: {cut: {stat: farming.harvested, amount: 1, money: 60}}'
  const server = await Server.start(t, { ...NEW_FOLDER, 'modules/missions/missions.yml': mission })
  const alex = await server.join('Alex')
  await alex.teleport(16.5, 65, 3.5)
  await alex.dig(CROP)
  const choose = async (button, entry, reply) => {
    await alex.open('/menu')
    await alex.open(() => alex.press(button))
    await Promise.all([alex.hears(reply), alex.press(entry)])
  }
  await choose(/^Missions/, /^Cut \(Daily\)[^]*Click to claim/, /Claimed the mission Cut. \$60/)
  await choose(/^Daily rewards/, /^Daily reward/, /Claimed Daily reward \(streak: 1\)/)

  await alex.open('/seasons farmers')
  await alex.button(/1\. Alex[^]*100 Gems/)
  const won = alex.hears(/You finished at place 1 in Farmers of the week/)
  await server.run('seasonsadmin close farmers')
  await won

  await server.run('rankupadmin set Alex monarch')
  await server.run('eco give Alex 21m')
  await alex.open('/rankup prestige')
  await alex.button(/^What goes[^]*Monarch/)
  await Promise.all([alex.hears(/now prestige 1/), alex.press(/^Confirm/)])
  await alex.say('hello', /1 \[Newcomer\] Alex: hello$/)
  await alex.open('/boosters')
  await alex.button(/Prestige 1: x1\.5 money/)
})

test('a skin is tried on in the fitting room, and bought only on a second click', async (t) => {
  const server = await Server.start(t, NEW_FOLDER)
  const [alex, sam] = [await server.join('Alex'), await server.join('Sam')]
  await server.run('eco give Alex 15 gems')
  await alex.teleport(200.5, 65, 200.5)
  await sam.teleport(200.5, 65, 198.5)
  const label = (pattern) => alex.until(() => alex.labels().some((it) => pattern.test(it)))
  const clickBy = async ({ position }) => {
    const distance = (it) => it.position.distanceTo(position)
    const [button] = alex.entities('interaction').sort((a, b) => distance(a) - distance(b))
    alex.sendInteract(button.id)
    await alex.sync()
  }
  const press = async (pattern) => {
    await label(pattern)
    await clickBy(alex.entities('text_display')[alex.labels().findIndex((it) => pattern.test(it))])
  }

  alex.bot.chat('/wardrobe 3d')
  await label(/^Leave$/)
  await clickBy(alex.entities('item_display')[0])
  await alex.until(() => alex.entities('player').some((it) => trim(alex, it.equipment[CHEST])))
  await press(/BUY AND WEAR 15 Gems/)
  await label(/CONFIRM/)
  assert.equal(await server.papi('Alex', '%exyliaarmorskin_unlocked%'), '0')
  // A click that comes at once is taken for a held button.
  await alex.bot.waitForTicks(15)
  await Promise.all([alex.hears(/Your skins are saved/), press(/CONFIRM/)])
  await press(/^Leave$/)
  await sam.until(() => trim(sam, sam.bot.players.Alex?.entity?.equipment[CHEST]))
  assert.equal(await server.papi('Alex', '%survivalcore_economy_raw_gems%'), '0')
})

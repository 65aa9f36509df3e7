import assert from 'node:assert/strict'
import test from 'node:test'
import { trim } from './support/items.js'
import { earnFirstRank, wearFirstSkin } from './support/newcomer.js'
import { at, tooltip } from './support/player.js'
import { NO_KIT, SHIPPED, Server } from './support/server.js'

const FILES = {
  ...NO_KIT,
  'modules/world/config.yml': 'growth-time: 1d',
  'modules/farming/categories.yml': `
categories:
  wheat:
    tracked: [WHEAT]
    require-max-growth: true
    reward-every: 2
    reward: {money: 30, message: "Paid %money%"}`,
  'modules/rankup/ranks.yml': `
ranks:
  member:
    display-name: "&7Member"
    order: 1
    requirements: [{type: money, amount: 50}]
    reward: {commands: ["give %player% diamond 3"]}
  elder:
    order: 2
    requirements: [{type: money, amount: 50}]`,
}
const STANDING =
  '%survivalcore_farming_count_wheat% %vault_eco_balance% %survivalcore_rankup_rank_id%'

test('a player harvests, is paid and ranks up, and a crash loses none of it', async (t) => {
  const server = await Server.start(t, FILES)
  let alex = await server.join('Alex')
  const agrees = async (expected) => assert.equal(await server.papi('Alex', STANDING), expected)
  await agrees('0 0.00 none')

  await server.run('setblock 202 65 200 wheat[age=3]')
  await alex.teleport(200, 65, 200)
  await alex.dig(at(202, 65, 200))
  await agrees('0 0.00 none')
  await alex.teleport(16, 65, 2)
  await alex.dig(at(15, 65, 4))
  await agrees('1 0.00 none')
  const paid = alex.hears(/Paid 30/)
  await alex.dig(at(16, 65, 4))
  await paid
  await agrees('2 30.00 none')

  await alex.open('/rankup')
  assert.match(tooltip(await alex.button(/^Member/)), /✘ Pay \$50 \(you have \$30\)/)
  await alex.say('/rankup claim', /cannot rank up to Member/)
  await agrees('2 30.00 none')

  await alex.dig(at(17, 65, 4))
  await alex.dig(at(18, 65, 4))
  await agrees('4 60.00 none')
  await alex.walkTo(at(16.5, 65, 4.5))
  await alex.until(() => alex.count('wheat') >= 3)
  const { slot } = await alex.button(/^Member[^]*Click to rank up/)
  const promoted = alex.hears(/You ranked up to Member/)
  const wheat = alex.count('wheat')
  alex.sendClick(slot)
  alex.sendClick(slot)
  await promoted
  const place = alex.bot.entity.position
  await server.crash()

  await agrees('4 10.00 member')
  alex = await server.join('Alex')
  assert.equal(alex.count('diamond'), 3)
  assert.ok(alex.count('wheat') >= wheat)
  assert.ok(alex.bot.entity.position.distanceTo(place) < 1)
  assert.equal(await server.papi('Alex', '%survivalcore_stats_counter_rankup.ranks%'), '1')
})

test('money given to an offline player arrives once, through a crash', async (t) => {
  const server = await Server.start(t)
  await (await server.join('Alex')).quit()
  await server.run('eco give ALEX 2.5k', /Gave \$2,500 to Alex/)
  await server.run('eco give Nobody 5', /Unknown player/)
  await server.crash()
  const alex = await server.join('Alex')
  await alex.say('/bal', /Your balance: \$2,500$/)
  await server.crash()
  assert.equal(await server.balance('Alex'), '2500.00')
})

test('on the shipped files, with no help, a newcomer ranks up and wears a skin', async (t) => {
  const server = await Server.start(t, SHIPPED)
  const sam = await server.join('Sam')
  await sam.sneak()
  await sam.until(() => sam.chat.some((line) => /Harvest the wheat/.test(line)))
  await sam.has('chainmail_chestplate', 1)
  assert.match(sam.sign(at(3, 65, 3)), /1\. Harvest/)

  await earnFirstRank(sam)
  await sam.until(() => /Rank: Settler/.test(sam.sidebar()))
  await sam.say('hello', /^\[Settler\] Sam: hello$/)
  await sam.until(() => sam.bot.players.Sam.displayName.toString() === '[Settler] Sam')

  await wearFirstSkin(sam)
  const alex = await server.join('Alex')
  await alex.until(() => trim(alex, alex.bot.players.Sam?.entity?.equipment[4]))
})

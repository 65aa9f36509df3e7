import assert from 'node:assert/strict'
import test from 'node:test'
import { at, tooltip, words } from './support/player.js'
import { NO_KIT, Server } from './support/server.js'

test('a 1,000 rank costs 1,500 and then 2,250 after prestiges', async (t) => {
  const server = await Server.start(t, {
    'modules/rankup/config.yml': 'prestige: {cost: 100, max-level: 2}',
    'modules/rankup/ranks.yml':
      'ranks: {top: {order: 1, requirements: [{type: money, amount: 1000}]}}',
  })
  const alex = await server.join('Alex')
  await server.run('eco give Alex 10000')
  await alex.open('/rankup')
  for (const [level, price, left] of [
    [0, '1,000', '9000.00'],
    [1, '1,500', '7400.00'],
    [2, '2,250', '5050.00'],
  ]) {
    await alex.button(/^Prestige[^]*Reach the highest rank/)
    await alex.press(RegExp(`^Top[^]*Pay \\$${price} `))
    assert.equal(
      await server.papi('Alex', '%survivalcore_rankup_prestige% %vault_eco_balance%'),
      `${level} ${left}`,
    )
    if (level < 2) await alex.press(/^Prestige[^]*Cost: \$100[^]*Click to prestige/)
  }
  await alex.button(/highest prestige/)
  await alex.say('/rankup prestige', /highest prestige/)
})

test('a VIP gets only the VIP reclaim, and its cooldown survives a crash', async (t) => {
  const server = await Server.start(t, NO_KIT)
  let alex = await server.join('Alex')
  await server.run('lp user Alex parent add vip')
  await alex.say('/reclaim', /collected the VIP kit!/)
  await server.crash()
  alex = await server.join('Alex')
  await alex.say('/reclaim', /reclaim again in (7d|6d 23h 59m)/)
  assert.deepEqual([alex.count('quartz_block'), alex.count('bone_meal')], [64, 0])
  await server.run('reclaimadmin resetsection Alex vip')
  await alex.say('/reclaim', /collected the VIP kit!/)
})

test('a kit claimed with a full inventory starts its cooldown and is delivered', async (t) => {
  const server = await Server.start(t, NO_KIT)
  let alex = await server.join('Alex')
  await server.run(`give Alex dirt ${36 * 64}`)
  await alex.say('/reclaim', /No room for 16/)
  await alex.say('/reclaim', /already collected/)
  await server.run('clear Alex dirt 64')
  await alex.say('/deliveries', /1 item still waits/)
  await alex.has('bone_meal', 16)
  await server.run('clear Alex dirt')
  await server.crash()
  alex = await server.join('Alex')
  await alex.has('chest', 1)
  await alex.say('/deliveries', /Nothing is waiting/)
  assert.equal(alex.count('bone_meal'), 16)
})

test('x2 and x1.5 boosters pay x2.5, and survive a crash', async (t) => {
  const server = await Server.start(t, {
    ...NO_KIT,
    'modules/farming/categories.yml':
      'categories: {wheat: {tracked: [WHEAT], reward-every: 1, reward: {money: 10, message: "Paid %money%"}}}',
  })
  let alex = await server.join('Alex')
  await server.run('boostersadmin give Alex money 2 1h')
  await server.run('boostersadmin global money 1.5 2h farming')
  await alex.open('/boosters')
  await alex.press(/^x2 money[^]*Click to start/)
  await alex.button(/^x2 money[^]*Running/)
  await server.crash()

  alex = await server.join('Alex')
  await alex.until(() => alex.packets('boss_bar').length)
  assert.match(words(alex.packets('boss_bar')[0].title), /^x2.5 money for (1h|59m)/)
  await alex.teleport(16, 65, 2)
  const paid = alex.hears(/Paid 25$/)
  await alex.dig(at(16, 65, 4))
  await paid
  await server.run('give Alex diamond')
  await alex.say('/sell all', /for \$200\./)
  await server.run('boostersadmin clear')
  assert.equal(await server.papi('Alex', '%survivalcore_boosters_money%'), '2')
})

test('a playtime reward unlocks, and is claimed once from the menu', async (t) => {
  const server = await Server.start(t)
  const alex = await server.join('Alex')
  await alex.say('/playtime newcomer', /Play for another/)
  const unlocked = alex.hears(/You unlocked Newcomer/)
  await server.run('playtimeadmin set Alex 29m59s')
  await unlocked
  await alex.open('/playtime')
  assert.match(tooltip(await alex.button(/^First hour/)), /Play for 1h: (30m|29m \d+s) to go/)
  await alex.press(/^Newcomer[^]*Click to claim/)
  await alex.button(/^Newcomer\nClaimed/)
  await alex.say('/playtime newcomer', /already claimed/)
  assert.equal(await server.balance('Alex'), '250.00')
})

test('idle time is not play, and a turn of the head starts the count again', async (t) => {
  const server = await Server.start(t, {
    'modules/playtime/config.yml': 'settings: {afk-after: 1s}',
    'modules/sidebar/config.yml':
      'lines: ["%survivalcore_playtime_millis%", "%survivalcore_boosters_global_left%"]',
  })
  const alex = await server.join('Alex')
  const played = () => Number(alex.sidebar().split('\n')[0])
  const clock = async (seconds) => {
    await server.run(`boostersadmin global xp 2 ${seconds}s`)
    await alex.hears(/booster has ended/)
  }
  await clock(3)
  const idle = played()
  await clock(2)
  assert.equal(played(), idle)
  await alex.bot.look(1, 0, true)
  await alex.until(() => played() === idle + 1000)
})

// What Alex earned and claimed.
import assert from 'node:assert/strict'
import { at } from '../player.js'
import { assertPlaceholders, historyRows, printed } from './console.js'
import { edit } from './released.js'

export async function standings(server) {
  await assertPlaceholders(server, 'Alex', {
    player_uuid: '36532b5e-c442-3dbb-a24c-c7e55d0f979a',
    vault_eco_balance: '4630.16',
    survivalcore_economy_raw_gems: '125',
    survivalcore_rankup_rank_id: 'settler',
    survivalcore_rankup_prestige: '1',
    survivalcore_farming_count_wheat_farming: '30',
    survivalcore_farming_count_carrot_farming: '300',
    survivalcore_farming_count_melon_farming: '1',
    survivalcore_farming_count_hunting: '1',
    survivalcore_playtime_millis: '7247000',
    survivalcore_playtime_rewards_claimed: '1',
    exyliaarmorskin_keys: '4',
    exyliaarmorskin_pity: '1',
    exyliaarmorskin_unlocked: '2',
    exyliaarmorskin_unlocked_meadow: 'true',
    exyliaarmorskin_unlocked_slate: 'true',
    rungstone_var_exp: '60',
    rungstone_var_points: '-15',
    rungstone_has_badge: 'true',
    'survivalcore_stats_counter_crates.opened': '1',
    'survivalcore_stats_counter_farming.harvested': '32',
    'survivalcore_stats_counter_farming.wheat_farming.harvested': '30',
    'survivalcore_stats_counter_kills.mobs': '1',
    'survivalcore_stats_counter_kills.mob.chicken': '1',
    'survivalcore_stats_counter_playtime.rewards': '1',
    'survivalcore_stats_counter_rankup.prestiges': '1',
    'survivalcore_stats_counter_rankup.ranks': '3',
    'survivalcore_stats_counter_reclaim.claimed': '2',
    'survivalcore_stats_counter_reclaim.vip.claimed': '1',
  })
  await assertPlaceholders(server, 'Rich', { survivalcore_economy_raw_gems: '9223372036854775807' })
  // `retired` was removed, and `rush` is not permanent.
  await assertPlaceholders(server, '--null', {
    rungstone_var_jackpot: '9007199254740993',
    rungstone_has_retired: 'false',
    rungstone_has_rush: 'false',
  })
  // Olive is richer, but is hidden from rankings.
  assert.equal(await server.balance('Olive'), '1000000.00')
  assert.match(await server.run('baltop', /^1\. /), /Alex - \$4,630\.16/)
}

export async function history(server) {
  const money = await historyRows(server, 'eco history Alex')
  assert.equal(money.length, 16)
  assert.deepEqual(money.slice(0, 2), ['-$12.34 paid to Sam', '+100 Gems leaderboard monthly'])
  assert.equal(money.at(-1), '+$10 farming wheat_farming')
  assert.deepEqual(await historyRows(server, 'armorskinsadmin history Alex'), [
    'Slate',
    '-1 (item) crate',
    '+4 (item) /armorskinsadmin by Server',
    '+3 (account) reclaim vip',
    '+1 (account) rank farmhand',
  ])
  const draws = (await historyRows(server, 'armorskinsadmin history Kim')).slice(0, 2)
  assert.deepEqual(draws, ['Slate (duplicate)', 'Slate'])
}

export async function claims(server) {
  const alex = await server.join('Alex')
  await alex.say('/playtime newcomer', /already claimed Newcomer/)
  await alex.say('/reclaim', /again in \d{5}d/)
  await server.run('lp user Alex parent removetemp vip', /no longer has vip/)
  await alex.say('/reclaim', /already collected/)
  // Farmhand gives a key only the first time.
  await alex.say('/rankup claim', /ranked up to Farmhand/)
  await assertPlaceholders(server, 'Alex', { exyliaarmorskin_keys: '4' })
  assert.equal(alex.count('stone_hoe'), 0, 'the first-join kit')
  await alex.quit()
}

/** Alex was paid for Novice in wheat, and an admin set the carrots past it. */
export async function milestones(server) {
  const alex = await server.join('Alex')
  const field = at(203, 65, 220)
  await alex.teleport(200.5, 65, 220.5)
  await server.run('setblock 203 64 220 farmland')
  const harvest = async (crop) => {
    await server.run(`setblock 203 65 220 ${crop}[age=7]`)
    await alex.sees(field, `${crop}:7`)
    await alex.dig(field)
  }
  await harvest('carrots')
  await server.run('farmingadmin set Alex wheat_farming 24', /Wheat.*24/)
  await server.run('farmingadmin set Alex carrot_farming 24', /Carrots.*24/)
  await harvest('wheat')
  await Promise.all([alex.hears(/Carrots milestone/), harvest('carrots')])
  const reached = alex.chat.filter((line) => /milestone/.test(line))
  assert.deepEqual(reached, ['» Carrots milestone: Novice, at 25!'])
  await assertPlaceholders(server, 'Alex', { survivalcore_farming_count_wheat_farming: '25' })
  await alex.quit()
}

export async function boosters(server) {
  const alex = await server.join('Alex')
  await alex.open('/boosters')
  for (const booster of [
    /^x1\.25 money for everyone\nOn selling\nRunning: \d{5}d/,
    /^x3 experience\nOn farming\nRunning: \d{5}d/,
    /^x1\.5 money\nOn farming and selling, for 10m/,
    /^x2 money\nOn farming and selling, for 1h/,
  ]) {
    await alex.button(booster)
  }
  await alex.close()

  // New boosters take the next numbers, so they replace none.
  await server.run('boostersadmin give Alex money 4 5m', /Gave Alex/)
  await alex.say('/boosters start 4', /x4 money booster is running for 5m/)
  await server.run('boostersadmin global money 1.5 5m sell', /for everyone/)
  await server.run('boostersadmin clear', /Ended 2 global/)
  await alex.quit()
}

/** Any payment pins a currency again, so this uses the one that the owner took out of the file. */
export async function decimals(server) {
  const file = 'modules/economy/config.yml'
  const original = server.read(file)
  edit(server, file, 'currencies:\n', 'currencies:\n  tokens: {name: Tokens, decimals: 2}\n')
  const refusal = await printed(server, 'rungstone reload', /Not reloaded|Reloaded/)
  server.write({ [file]: original })
  assert.match(refusal, /tokens\.decimals[^]*Not reloaded/)
}

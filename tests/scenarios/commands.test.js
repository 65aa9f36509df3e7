import assert from 'node:assert/strict'
import test from 'node:test'
import { particles } from './support/packets.js'
import { tooltip, words } from './support/player.js'
import { NO_KIT, Server } from './support/server.js'

function commandNames(player) {
  const { nodes, rootIndex } = player.packets('declare_commands').at(-1)
  return nodes[rootIndex].children.map((index) => nodes[index].extraNodeData.name)
}

test('a client is offered only what it may run, and a mistake gets the usage', async (t) => {
  const server = await Server.start(t)
  const alex = await server.join('Alex')
  assert.ok(commandNames(alex).includes('bal') && !commandNames(alex).includes('rua'))
  assert.deepEqual(await alex.complete('/rankupadmin '), [])
  await alex.say('/eco give Alex 5', /don't have permission/)
  await alex.say('/rnakup', /Did you mean \/rankup\?/)
  await alex.say('/pay Alex', /Usage: \/pay <player> <amount> \[currency\]/)
  await alex.say('/pay Sam 1,5', /ambiguous/)

  await server.run('lp user Alex permission set exyliasurvivalcore.rankup.admin')
  await alex.until(() => commandNames(alex).includes('rua'))
  assert.deepEqual(await alex.complete('/rua '), ['info'])
  await server.run('op Alex')
  assert.deepEqual(await alex.complete('/rua set a'), ['Alex'])
  assert.deepEqual(await alex.complete('/rua set Alex m'), ['merchant', 'miner', 'monarch'])
})

test('plugin.yml decides the modules, the aliases and the defaults', async (t) => {
  const server = await Server.start(t, {
    'plugin.yml': `
modules: {reclaim: false}
commands: {rankup: {aliases: [climb]}}
permissions: {survivalcore.economy.pay: {default: op}}`,
  })
  const alex = await server.join('Alex')
  await alex.say('/reclaim', /no command/)
  await alex.say('/pay Sam 1', /don't have permission/)
  assert.equal(words((await alex.open('/climb')).title), 'Ranks')
})

test('what a player types stays text', async (t) => {
  const server = await Server.start(t)
  const [alex, sam] = [await server.join('Alex'), await server.join('Sam')]
  const typed = '&c<red>{primary}%player_uuid%'
  const heard = sam.hears(/Alex: /)
  alex.bot.chat(typed)
  assert.equal(await heard, `[Newcomer] Alex: ${typed}`)
  assert.equal(await alex.say(`/msg sam ${typed}`, /To Sam/), `To Sam: ${typed}`)
  await server.run('mute Alex 1h')
  await alex.say('/msg Sam hi', /muted for another/)
})

test('a reload is all or nothing, and closes open menus', async (t) => {
  const server = await Server.start(t)
  const alex = await server.join('Alex')
  await alex.open('/rankup')
  const ranks = (type) =>
    `ranks:\n  only:\n    order: 1\n    requirements:\n      - {type: ${type}, amount: 1}`
  server.write({
    'modules/rankup/ranks.yml': ranks('monye'),
    'modules/sidebar/config.yml': 'lines: [changed]',
  })
  const problem = await server.run('rungstone reload', /^error/)
  assert.match(
    problem,
    /ranks\.yml:5: ranks\.only\.requirements\[0\]\.type: .*did you mean `money`/,
  )
  assert.equal(await server.papi('Alex', '%survivalcore_rankup_ranks_total%'), '8')
  assert.match(alex.sidebar(), /Rank: Newcomer/)

  server.write({ 'modules/rankup/ranks.yml': ranks('money') })
  await server.run('rungstone reload', /Reloaded/)
  await alex.until(() => !alex.bot.currentWindow && alex.sidebar() === 'changed')
  assert.equal(await server.papi('Alex', '%survivalcore_rankup_ranks_total%'), '1')
})

test("an owner's menu runs actions and every kind of effect reaches the client", async (t) => {
  const server = await Server.start(t, {
    'modules/core/menus/shop.yml': `
title: "&6Shop"
size: 9
items:
  buy:
    slot: 4
    material: APPLE
    name: "For %player%"
    left-actions: ["[console] give %player% apple 2", "[close]"]
    right-actions: ["[player] reclaim"]`,
    'modules/reclaim/config.yml': `
sections:
  default:
    effects:
      title: {text: Top, subtitle: Under, stay: 2}
      action-bar: {text: Low, duration: 3}
      boss-bar: {text: Bar, colour: red, countdown: 1}
      sound: "minecraft:block.note_block.pling|0.5|2"
      particle: VILLAGER_HAPPY|7|0.5|0
      firework: {colours: ["#ff0000"], shape: star}`,
  })
  const alex = await server.join('Alex')
  await alex.open('/menu shop')
  await alex.press(/For Alex/, 1)
  await alex.until(() => alex.packets('boss_bar').at(-1)?.action === 1)
  assert.equal(words(alex.packets('boss_bar')[0].title), 'Bar')
  assert.equal(words(alex.packets('set_title_text').at(-1).text), 'Top')
  assert.equal(alex.packets('set_title_time').at(-1).stay, 40)
  assert.ok(alex.actionBar.includes('Low'))
  assert.equal(alex.packets('sound_effect').at(-1).pitch, 2)
  const shown = particles(alex, alex.packets('world_particles').at(-1))
  assert.deepEqual(shown, { name: 'happy_villager', count: 7 })
  assert.equal(alex.packets('entity_status').at(-1).entityStatus, 17)
  await alex.press(/For Alex/)
  await alex.has('apple', 2)
  assert.equal(alex.bot.currentWindow, null)
})

test('players pay and sell, and /baltop and /stats show it', async (t) => {
  const server = await Server.start(t, NO_KIT)
  await (await server.join('Sam')).quit()
  const alex = await server.join('Alex')
  await server.run('give Alex wheat 70')
  await server.run('give Alex stick')
  await alex.say('/sell hand', /Sold 64 items for \$128/)
  await alex.say('/sell all', /Sold 6 items for \$12/)
  await alex.say('/sell all', /Nothing there/)
  await alex.say('/pay sam 200', /You need \$60 more/)
  await alex.say('/pay sam 100.50', /You paid Sam \$100.50/)
  await alex.say('/bal sam', /Sam's balance: \$100.50/)
  await alex.say('/baltop', /2\. Alex - \$39.50/)
  await server.run('eco history Alex', /-\$100.50 paid to Sam/)
  assert.equal(words((await alex.open('/stats sam')).title), "Sam's statistics")
  assert.match(tooltip(await alex.button(/^Balance/)), /\$100.50/)
  const leaders = alex.hears(/1\. Sam - \$100.50/)
  await alex.press(/^Balance/)
  await leaders
})

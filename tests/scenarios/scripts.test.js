import assert from 'node:assert/strict'
import test from 'node:test'
import { at, words } from './support/player.js'
import { NO_KIT, SHIPPED, Server } from './support/server.js'
import { until } from './support/wait.js'

const RULES = 'modules/scripts/rules.yml'
const VARIABLES = 'modules/variables/variables.yml'

test('chat gives experience, and a level-up congratulates', async (t) => {
  const server = await Server.start(t, {
    [VARIABLES]: 'variables: {exp: {levels: {mode: linear, step: 100, max-level: 50}}}',
    [RULES]: `rules:
      talk: {trigger: {type: chat}, tokens: ["GIVEVAR:exp|0", "CHANGEVAR:exp|add|10"]}
      level_up:
        trigger: {type: variable-change, variable: exp.current_level, on: [increased]}
        conditions: []
        tokens: ["MESSAGE:{success}Level {exp.current_level}!"]`,
  })
  const [alex, sam] = [await server.join('Alex'), await server.join('Sam')]
  for (let line = 1; line < 10; line++) await alex.say(`line ${line}`, /line/)
  await alex.say('the tenth', /^Level 2!$/)
  await sam.sync()
  assert.equal(await server.papi('Alex', '%rungstone_var_exp%'), '100')
  assert.deepEqual(
    [alex, sam].map(({ chat }) => chat.filter((it) => /^Level/.test(it)).length),
    [1, 0],
  )
})

test('stepping on the finish adds ten points on the board', async (t) => {
  const server = await Server.start(t, {
    [VARIABLES]: 'variables: {points: {}}',
    'modules/leaderboards/panels.yml':
      'panels: {best: {title: Best, variables: [points], location: "3,66,0"}}',
    'modules/scripts/rooms/race.yml': `
      from: -5,60,-5
      to: 5,70,5
      regions: {finish: {from: "-1,65,-4", to: "1,65,-3"}}
      rules:
        start: {trigger: enter-room, tokens: ["GIVEVAR:points|0"]}
        score: {trigger: {type: step-on, region: finish}, tokens: ["CHANGEVAR:points|add|10"]}`,
  })
  const alex = await server.join('Alex')
  for (const z of [-3.9, 0.5, -3.9]) await alex.walkTo(at(0.5, 65, z))
  await alex.until(() => alex.labels().some((text) => /1\. +Alex +20/.test(text)))
  await alex.quit()
  await server.join('Alex')
  assert.equal(await server.papi('Alex', '%player_z% %rungstone_var_points%'), '-4 20')
})

test('a chain killed during its wait finishes once after the restart', async (t) => {
  const server = await Server.start(t, {
    [RULES]: `rules: {gift: {trigger: chat, once: true,
      tokens: ["MONEY:1", "MESSAGE:Wait for it", "WAIT:5", "MONEY:100", "MESSAGE:There"]}}`,
  })
  await (await server.join('Alex')).say('please', /Wait for it/)
  await server.crash()
  assert.equal(await server.balance('Alex'), '1.00')
  const alex = await server.join('Alex')
  await alex.until(() => alex.chat.includes('There'))
  await server.crash()
  await (await server.join('Alex')).say('again', /again/)
  assert.equal(await server.balance('Alex'), '101.00')
})

test('the tour plays once, holds the player, and a sneak or a quit ends it', async (t) => {
  const server = await Server.start(t, SHIPPED)
  const joins = ['Alex', 'Sam', 'Kim'].map((name) => server.join(name))
  const [alex, sam, kim] = await Promise.all(joins)
  const cameras = (player) => player.packets('camera').map((it) => !player.isOwnCamera(it))
  const pushedBack = alex.receives('position')
  alex.bot.setControlState('forward', true)
  await pushedBack
  alex.bot.clearControlStates()
  await Promise.all([sam, kim].map((it) => it.until(() => cameras(it).length)))
  await sam.sneak()
  await sam.until(() => cameras(sam).length === 2)
  await sam.walkTo(at(0.5, 65, -3.5))
  await kim.quit()
  const back = await server.join('Kim')
  await back.walkTo(at(0.5, 65, -3.5))

  await alex.until(() => cameras(alex).length === 2)
  const subtitles = (player) => player.packets('set_title_subtitle').map((it) => words(it.text))
  assert.match(subtitles(alex).join(), /fields.*mine.*vault.*crate/)
  assert.doesNotMatch(subtitles(sam).join(), /crate/)
  assert.deepEqual([alex, sam, back].map(cameras), [[true, false], [true, false], []])
  assert.equal(await server.papi('Alex', '%player_x% %player_z%'), '0 0')
})

const DOOR = at(-20, 65, 22)
const CRYSTALS = { rain: [-17, 20], leaf: [-23, 20], sun: [-17, 17], prize: [-20, 25] }

function touch(player, name) {
  const [x, z] = CRYSTALS[name]
  return player.touch('interaction', at(x + 0.5, 66, z + 0.5))
}

/** Waits for the three lamps and the door to be lit or open where `expected` has a 1. */
function sees(player, expected) {
  const lamps = [-22, -20, -18].map((x) => [at(x, 68, 22), 'lit'])
  const isOn = ([place, key]) => Number(player.block(place)?.getProperties()[key])
  const view = () => [...lamps, [DOOR, 'open']].map(isOn).join('')
  return until(player.client, 'packet', () => view() === expected, view)
}

test('two players in the vault have their own doors and lights, and it pays once', async (t) => {
  const server = await Server.start(t, NO_KIT)
  let [alex, sam] = [await server.join('Alex'), await server.join('Sam')]
  await alex.teleport(-19.5, 65, 10.5)
  await alex.walkTo(at(-19.5, 65, 19.5))
  await alex.until(() => alex.chat.some((line) => /Keeper: A crate key/.test(line)))
  await sam.teleport(-19.5, 65, 20.5)
  const riddle = sam.hears(/What falls, what grows, what ripens/)
  await sam.touch('villager', at(-21.5, 65, 16.5))
  await riddle

  for (const name of ['rain', 'sun', 'rain']) await touch(sam, name)
  for (const name of ['rain', 'leaf', 'sun']) await touch(alex, name)
  await Promise.all([sees(alex, '1111'), sees(sam, '1000')])
  await server.crash()
  ;[alex, sam] = [await server.join('Alex'), await server.join('Sam')]
  await Promise.all([sees(alex, '1111'), sees(sam, '1000')])

  const locked = sam.hears(/It is locked/)
  await sam.use(DOOR)
  await locked
  await touch(sam, 'prize')
  const pushedBack = await sam.moveByHand((move) => {
    move('position', { x: -19.5, y: 65, z: 24.5 })
    return sam.receives('position')
  })
  assert.equal(pushedBack.z, 20.5)

  await alex.walkTo(at(-19.5, 65, 24))
  const paid = alex.hears(/The key is yours/)
  await Promise.all([touch(alex, 'prize'), touch(alex, 'prize')])
  await paid
  await server.crash()
  const keys = (name) => server.papi(name, '%exyliaarmorskin_keys%')
  await server.join('Alex')
  await server.run('script run Alex SETHOTSPOTFX:prize|reset=true; USEVERB:prize|use', /has run/)
  assert.deepEqual([await keys('Alex'), await keys('Sam')], ['1', '0'])
})

import assert from 'node:assert/strict'
import test from 'node:test'
import { at } from './support/player.js'
import { NO_KIT, SHIPPED, Server } from './support/server.js'
import { until } from './support/wait.js'

const regions = (text) => ({
  ...NO_KIT,
  'modules/world/config.yml': `growth-time: 1s\nregions: {${text}}`,
})

async function setBlocks(server, blocks) {
  for (const block of blocks) await server.run(`setblock ${block}`)
}

test('a button with a price and a cooldown is charged once, and survives a kill', async (t) => {
  const server = await Server.start(t, {
    ...NO_KIT,
    'modules/core/menus/shop.yml': `items: {gem: {slot: 0, material: DIAMOND, name: Gem,
      price: 100, cooldown: 1h, actions: ['give %player% diamond']}}`,
  })
  const click = async (player, reply) => {
    const told = player.hears(reply)
    await player.press(/Gem/)
    await told
  }
  let alex = await server.join('Alex')
  await alex.open('/menu shop')
  await click(alex, /You need \$100 more/)
  await server.run('eco give Alex 250', /Gave/)
  await alex.press(/Gem/)
  await alex.has('diamond', 1)
  await server.crash()
  alex = await server.join('Alex')
  await alex.open('/menu shop')
  await click(alex, /again in/)
  assert.deepEqual([alex.count('diamond'), await server.balance('Alex')], [1, '150.00'])
})

test("a region's gate decides who may break, build and walk in", async (t) => {
  const gate = 'requirements: [{type: rank, rank: settler}]'
  const server = await Server.start(
    t,
    regions(`open: {from: "200,60,200", to: "203,70,203", break: true, build: true, ${gate}},
      shut: {from: "206,60,190", to: "215,70,210", permission: a.b, enter: false}`),
  )
  const alex = await server.join('Alex')
  await server.run('give Alex stone 2')
  await alex.teleport(204, 65, 201)
  await alex.place('stone', at(202, 65, 201))
  assert.equal(alex.count('stone'), 2)
  assert.match(alex.actionBar.at(-1), /Settler/)
  await alex.dig(at(202, 64, 202))
  await alex.sees(at(202, 64, 202), 'grass_block')
  await server.run('rankupadmin set Alex settler', /Settler/)
  await alex.place('stone', at(202, 65, 201))
  await alex.has('stone', 1)

  await alex.bot.lookAt(at(300, 66.6, 201.5), true)
  alex.bot.setControlState('forward', true)
  await alex.until(() => /permission/.test(alex.actionBar.at(-1)))
  assert.match(await server.papi('Alex', '%player_x%'), /20[45]/)
  await server.run('lp user Alex permission set a.b')
  await until(alex.bot, 'physicsTick', () => alex.bot.entity.position.x > 209)
})

test('nothing done outside a region changes a block inside it', async (t) => {
  const server = await Server.start(
    t,
    regions(`west: {from: "190,60,190", to: "200,70,210"},
      field: {from: "203,65,203", to: "203,65,203"}, sky: {from: "204,66,199", to: "204,70,199"},
      mine: {from: "206,65,200", to: "207,65,200", break: true, refill: {every: 1s, blocks: {STONE: 1}}},
      pillar: {from: "207,65,200", to: "207,65,200"}`),
  )
  const alex = await server.join('Alex')
  await alex.teleport(202, 65, 201)
  await setBlocks(server, [
    ...['201 65 199 stone', '201 65 201 stone', '202 65 200 stone'],
    ...['201 64 200 farmland', '201 65 200 melon_stem[age=7]', '204 65 199 sugar_cane'],
    ...['203 64 203 farmland', '203 65 203 wheat[age=7]', '200 65 203 oak_fence'],
    // This one is free to grow, and so tells when the others would have.
    '205 65 204 sugar_cane',
  ])
  await alex.sees(at(205, 67, 204), 'sugar_cane')
  await alex.sees(at(206, 65, 200), 'stone')
  await alex.dig(at(203, 64, 203))
  await server.run('give Alex oak_fence')
  await alex.place('oak_fence', at(201, 65, 203))
  const inside = [at(200, 65, 200), at(204, 66, 199), at(203, 65, 203), at(207, 65, 200)]
  const names = inside.map((position) => alex.block(position).name)
  assert.deepEqual(names, ['air', 'air', 'wheat', 'air'])
  assert.equal(alex.block(at(200, 65, 203)).getProperties().east, false)
})

test('a stalk of four that is cut at its root counts four, for every stacked plant', async (t) => {
  const stalks = {
    KELP: ['kelp_plant', 'kelp_plant', 'kelp_plant', 'kelp'],
    BAMBOO: ['bamboo', 'bamboo', 'bamboo', 'bamboo'],
    TWISTING_VINES: [...Array(3).fill('twisting_vines_plant'), 'twisting_vines'],
    WEEPING_VINES: [...Array(3).fill('weeping_vines_plant'), 'weeping_vines'],
    CAVE_VINES: [...Array(3).fill('cave_vines_plant'), 'cave_vines'],
    CHORUS_PLANT: ['chorus_plant', 'chorus_plant', 'chorus_plant', 'chorus_flower'],
    BIG_DRIPLEAF: [...Array(3).fill('big_dripleaf_stem'), 'big_dripleaf'],
  }
  const categories = Object.keys(stalks).map((it) => `${it}: {tracked: [${it}], count-above: true}`)
  const server = await Server.start(t, {
    ...NO_KIT,
    'modules/farming/categories.yml': `categories: {${categories}}`,
  })
  const alex = await server.join('Alex')
  await alex.teleport(202, 65, 200)
  await server.run('give Alex netherite_axe')
  await alex.hold('netherite_axe')
  for (const [name, blocks] of Object.entries(stalks)) {
    const heights = /WEEPING|CAVE/.test(name) ? [68, 67, 66, 65] : [65, 66, 67, 68]
    const commands = blocks.map((block, index) => `200 ${heights[index]} 200 ${block}`)
    await setBlocks(server, commands)
    await alex.sees(at(200, heights[3], 200), blocks[3])
    await alex.dig(at(200, heights[0], 200))
    assert.equal(await server.papi('Alex', `%survivalcore_farming_count_${name}%`), '4', name)
    assert.match(alex.block(at(200, heights[3], 200)).name, /air|water/)
  }
})

test('a muted player earns nothing by chat, and a flood of lines is held back', async (t) => {
  const server = await Server.start(t, SHIPPED)
  server.write({
    'modules/scripts/rules.yml':
      "rules: {a: {trigger: {type: chat, keyword: please}, tokens: ['MONEY:5']}}",
  })
  await server.run('rungstone reload', /Reloaded/)
  const [alex, sam] = [await server.join('Alex'), await server.join('Sam')]
  await server.run('mute Alex', /Muted/i)
  await alex.say('please', /muted/)
  assert.equal(await server.balance('Alex'), '0.00')

  const refused = sam.hears(/too fast/)
  for (let count = 0; count < 40; count++) sam.bot.chat('spam')
  await refused
  await sam.sync()
  assert.ok(sam.chat.filter((line) => /Sam: spam/.test(line)).length < 20)
})

test('a Floodgate name joins, and is told what came while it was away', async (t) => {
  const server = await Server.start(t, NO_KIT)
  await (await server.join('.Steve')).quit()
  const alex = await server.join('Alex')
  await server.run('eco give Alex 20', /Gave/)
  await alex.say('/pay .Steve 20', /You paid/)
  await server.run('armorskinsadmin keys give .Steve 1', /\.Steve/)
  await server.crash()
  const steve = await server.join('.Steve')
  await steve.until(() => /While you were away[^]*Alex paid you \$20/.test(steve.chat.join('\n')))
})

test('a closed region is not entered by a low floor, or by dropping in', async (t) => {
  const server = await Server.start(
    t,
    regions('shut: {from: "206,65,190", to: "215,70,210", permission: a.b, enter: false}'),
  )
  const alex = await server.join('Alex')
  await alex.teleport(204, 65, 201)
  await server.run('fill 205 64 201 210 64 201 oak_slab')
  await alex.bot.lookAt(at(300, 66.6, 201.5), true)
  alex.bot.setControlState('forward', true)
  await alex.until(() => /permission/.test(alex.actionBar.at(-1)))
  alex.bot.clearControlStates()
  assert.equal(await server.papi('Alex', '%player_x%'), '205')
  await server.run('tp Alex 210 73 201')
  await alex.until(() => alex.bot.entity.position.x < 1)
})

test('staff cannot move someone who stands above them', async (t) => {
  const server = await Server.start(t, {
    'modules/permissions/groups.yml': `groups: {boss: {weight: 50},
      default: {permissions: [rungstone.command.tp, rungstone.command.gamemode]}}`,
  })
  const alex = await server.join('Alex')
  await server.join('Sam')
  await alex.say('/tp Sam 3 65 0', /Teleported/)
  await server.run('lp user Sam parent add boss')
  await server.run('lp user Sam permission set rungstone.command.* false')
  for (const line of ['/tp Sam 0 -200 0', '/gamemode spectator Sam'])
    await alex.say(line, /lighter/)
})

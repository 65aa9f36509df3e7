// What a server is launched with, played on the files of a new folder.
import assert from 'node:assert/strict'
import test from 'node:test'
import { at } from './support/player.js'
import { NEW_FOLDER, NO_KIT, Server } from './support/server.js'

const place = (server, name) => server.papi(name, '%player_x% %player_y% %player_z%')

/** Alex is an operator with money, and Sam is a newcomer. */
async function start(t, files = {}) {
  const server = await Server.start(t, { ...NEW_FOLDER, ...NO_KIT, ...files })
  const [alex, sam] = [await server.join('Alex'), await server.join('Sam')]
  await server.run('op Alex\neco give Alex 1000', /Gave/)
  return { server, alex, sam }
}

test('crates are bound, previewed and opened, and the shop and kits deliver', async (t) => {
  const { server, alex, sam } = await start(t, {
    'modules/crates/crates.yml': `crates:
  vote:
    spin-frames: 4
    prizes: {pick: {weight: 1, tier: legendary, items: [{material: IRON_PICKAXE, glow: true}]}}
  3d:
    opening: SPATIAL
    spin-frames: 2
    prizes: {cap: {weight: 1, items: [{material: LEATHER_HELMET, color: red, equip: true}]}}`,
  })
  await alex.open('/crates')
  await alex.open(() => alex.press(/Vote[^]*no key/))
  await alex.button(/1 × Iron Pickaxe[^]*Chance: 100\.00%/)
  await alex.close()
  await alex.say('/cratesadmin key giveall vote 1', /2 players/)
  await alex.say('/cratesadmin key virtual Alex 3d 3', /3 virtual keys/)
  await alex.say('/cratesadmin key take Alex 3d 1', /2 virtual keys/)
  await alex.say('/cratesadmin key set Alex 3d 1', /1 virtual key/)
  await alex.say('/keys', /Vote: 1/)
  await alex.open('/crates choose vote')
  await Promise.all([
    sam.hears(/Alex won the Legendary prize Iron Pickaxe from the Vote/),
    alex.press(/Open 1/),
  ])
  await alex.button(/You won this/)
  await alex.close()
  await alex.say('/crates open 3d all', /You won Leather Helmet/)
  await alex.sneak()

  await alex.teleport(200, 65, 200)
  await server.run('setblock 202 65 200 chest')
  await alex.sees(at(202, 65, 200), 'chest')
  await alex.bot.lookAt(at(202.5, 65.5, 200.5), true)
  await alex.bot.waitForTicks(2)
  await alex.say('/cratesadmin block add vote', /now opens Vote/)
  await alex.say('/cratesadmin block list vote', /world,202,65,200/)
  await alex.say('/cratesadmin key give Alex vote 1', /Gave Alex 1 key/)
  await alex.has('tripwire_hook', 1)
  await alex.hold('tripwire_hook')
  await alex.open(() => alex.use(at(202, 65, 200)))
  await alex.button(/You won this/)
  await alex.close()
  await alex.say('/cratesadmin block remove', /ordinary/)
  await alex.say('/crates history', /last 3 crates/)
  await alex.say('/cratesadmin history Alex', /-1 \(vote\/item\)/)
  await alex.say('/cratesadmin key check Sam', /Vote: 1/)

  await alex.open('/shop')
  await alex.open(() => alex.press(/Blocks/))
  await Promise.all([alex.hears(/16 × Glass for \$40/), alex.press(/Glass[^]*Price: \$40/)])
  await alex.open('/worth all')
  await alex.button(/Wheat[^]*\$2 each/)
  await alex.close()
  await alex.say('/worth diamond', /\$150/)
  await sam.say('/shop buy glass', /\$40/)
  assert.equal(sam.count('glass'), 0)

  await sam.open('/kit')
  await sam.open(() => sam.press(/Spare tools[^]*8 × Torch/, 1))
  await Promise.all([sam.hears(/You got the kit/), sam.press(/Click to claim/)])
  await sam.close()
  await sam.has('torch', 8)
  await alex.say('/kitadmin reset Sam tools', /afresh/)
  await sam.say('/kit tools', /You got the kit/)
  await alex.say('/kitadmin create mine', /from 4 stacks/)
  await alex.say('/kitadmin give Sam mine', /Gave Sam/)
  await sam.has('glass', 16)
})

test('no teleport ends in a wall, the void or a closed region, and land is kept', async (t) => {
  const { server, alex, sam } = await start(t, {
    'modules/world/config.yml': `regions:
  lounge: {from: "300,60,300", to: "309,80,309", enter: false, permission: vip}`,
    'modules/travel/warps.yml': `warps:
  buried: {at: "220,50,220", price: 5}
  abyss: {at: "220,-100,220", price: 5}
  lounge: {at: "305,65,305", price: 5}`,
  })
  await server.run('eco give Sam 300', /Gave/)
  await sam.say('/warp abyss', /no safe place/)
  await sam.say('/warp lounge', /may not|cannot|permission/)
  await sam.open('/warp')
  await Promise.all([sam.hears(/Buried, for \$5/), sam.press(/Buried/)])
  assert.equal(await place(server, 'Sam'), '220 65 220')
  assert.equal(await server.balance('Sam'), '295.00')
  await sam.sees(at(220, 64, 220), 'grass_block')
  await sam.say('/sethome', /now here/)
  await Promise.all([sam.receives('world_particles'), sam.say('/claim', /is yours, for \$250/)])
  await sam.say('/claims', /216, 216/)

  await alex.say('/warp lounge', /You are at/)
  await alex.say('/claim', /server's own land/)
  await sam.say('/tpa Alex', /You asked/)
  await alex.say('/tpaccept', /Sam cannot come/)
  await alex.say('/tpa Sam', /You asked/)
  await sam.say('/tpdeny', /said no/)
  await alex.say('/tpa Sam', /You asked/)
  await sam.say('/tpaccept Alex', /Alex is with you/)
  await alex.say('/setwarp farm', /now here/)
  await alex.say('/delwarp abyss', /Deleted/)

  const kim = await server.join('Kim')
  await alex.say('/warp farm Kim', /Sent Kim/)
  await kim.sees(at(222, 64, 222), 'grass_block')
  await server.run('give Sam chest')
  await sam.place('chest', at(222, 65, 220))
  await kim.dig(at(222, 64, 222))
  await kim.until(() => /belongs to Sam/.test(kim.actionBar.at(-1)))
  await kim.sees(at(222, 64, 222), 'grass_block')
  await alex.open(() => alex.use(at(222, 65, 220)))
  await alex.close()
  await sam.say('/trust Kim', /Kim can build/)
  await kim.open(() => kim.use(at(222, 65, 220)))
  await kim.close()
  await sam.say('/untrust Kim', /no longer/)
  await alex.say('/claims Sam', /1 of 4/)
  await alex.say('/unclaim', /no longer belongs to Sam/)

  await sam.say('/spawn', /Teleported|spawn/i)
  await sam.say('/back', /You are back/)
  await sam.say('/home', /Welcome home/)
  await sam.say('/homes', /1 of 1/)
  await sam.say('/delhome', /Deleted/)
})

test('staff have their tools, and players their courtesies and habits', async (t) => {
  const { server, alex, sam } = await start(t, {
    'modules/chat/config.yml': 'filter: [noob]',
    'modules/courtesy/announcements.yml': '{every: 2s, messages: ["Hello, %player%"]}',
  })
  await sam.hears(/Hello, Sam/)
  await alex.say('/vanish', /hidden/)
  await sam.until(() => !sam.bot.players.Alex?.entity && !sam.bot.players.Alex?.listed)
  await alex.say('/vanish', /again/)
  await sam.until(() => sam.bot.players.Alex.entity)
  const allowsFlight = ({ flags }) => flags & 4
  await Promise.all([sam.receives('abilities', allowsFlight), alex.say('/fly Sam', /can fly/)])

  await server.run('give Sam bread 3')
  await alex.open('/invsee Sam')
  await alex.until(() => alex.bot.currentWindow.slots[27]?.count === 3)
  await alex.close()
  await sam.open('/trash')
  await sam.click(54, 0, 1)
  await sam.close()
  await sam.open('/trash')
  assert.deepEqual([sam.count('bread'), sam.bot.currentWindow.containerItems()], [0, []])
  await sam.close()

  await Promise.all([alex.hears(/Sam.*a \*{4}/), sam.say('a noob', /Sam/)])
  await alex.say('/tell Sam hi', /To Sam/)
  await Promise.all([alex.hears(/From Sam: yes/), sam.say('/r yes', /To Alex/)])
  await alex.say('/ignore Sam', /You ignore Sam/)
  await sam.say('unheard', /unheard/)
  await alex.say('/ignore', /1 player. Sam/)
  assert.doesNotMatch(alex.chat.join('\n'), /unheard/)
  await alex.say('/slowmode 1m', /Slow mode is on/)
  await sam.say('again', /Wait/)
  await alex.say('/slowmode off', /is off/)

  await alex.say('/title Sam times 1 20 1', /next title/)
  await alex.say('/title Sam subtitle below', /next title/)
  for (const [packet, command] of [
    ['set_title_text', 'title Sam title {"text":"Hi","color":"gold"}'],
    ['set_title_time', 'title Sam clear'],
    ['sound_effect', 'playsound block.note_block.pling master Sam ~ ~ ~ 1 2'],
  ])
    await Promise.all([sam.receives(packet), alex.say(`/${command}`, /to Sam/)])
  await alex.say('/title @a actionbar Above', /to Sam/)
  await sam.until(() => sam.actionBar.at(-1) === 'Above')
  await sam.say('/help 2', /\/sethome/)
  await sam.say('/prestige', /rank/)
  await sam.say('/sellall', /Nothing there/)
  await alex.say('/pay Sam $5', /You paid/)
  await sam.say('/baltop gems', /Top Gems/)
  for (const command of ['/ranks', '/skins']) await sam.open(command)
  await sam.close()

  server.write({
    'modules/core/commands.yml': 'commands: {rules: {actions: ["[message] Be kind"]}}',
  })
  const hasRules = (tree) => JSON.stringify(tree).includes('"rules"')
  await Promise.all([sam.receives('declare_commands', hasRules), server.run('rungstone reload')])
  await sam.say('/rules', /Be kind/)

  await alex.say('/warn Sam calm down', /1 warning/)
  const kicked = sam.kicked()
  await alex.say('/banip Sam cheats', /Banned the address 127.0.0.1/)
  assert.match(await kicked, /cheats/)
  assert.match(await server.connect('Kim').kicked(), /cheats/)
  await alex.say('/history Sam', /banip by Alex cheats/)
  await alex.say('/seen Sam', /last seen/)
  await alex.say('/unbanip 127.0.0.1', /no longer/)
  await server.join('Kim')
})

test("an owner's items reach a client, votes pay all three ways, and vanishing lasts", async (t) => {
  const { server, alex, sam } = await start(t, {
    'modules/crates/crates.yml': `crates: {vote: {opening: INSTANT,
      key-item: {material: BLAZE_ROD, name: Wand, custom-model-data: 7},
      prizes: {head: {weight: 1, items: [
        {material: PLAYER_HEAD, head: "${btoa('{"textures":{"SKIN":{"url":"https://example.org"}}}')}"},
        {material: ENCHANTED_BOOK, enchantments: {mending: 1}, unbreakable: true}]}}}}`,
    'modules/votes/votes.yml': `{sites: {list: {url: "https://example.org/vote"}}, vote: {money: 1},
      streaks: {1: {money: 10}}, party: {target: 1, money: 100}}`,
  })
  await alex.say('/cratesadmin key give Sam vote 2', /Gave Sam/)
  await sam.has('blaze_rod', 2)
  await sam.say('/crates open vote 2', /You won/)
  await Promise.all([sam.has('player_head', 2), sam.has('enchanted_book', 2)])

  await Promise.all([sam.hears(/vote party/), alex.say('/voteadmin fake Sam list', /test vote/)])
  assert.equal(await server.balance('Sam'), '111.00')
  await sam.open('/vote')
  await Promise.all([sam.hears(/example.org/), sam.press(/Click for the link/)])
  await sam.say('/shop buy glass 2', /32 × Glass/)
  await sam.say('/kit claim tools', /You got the kit/)

  await alex.say('/vanish', /hidden/)
  await alex.quit()
  const back = await server.join('Alex')
  await back.say('/list', /2 online/)
  await sam.say('/list', /1 online: Sam/)
  assert.ok(!sam.bot.players.Alex?.entity && !sam.bot.players.Alex?.listed)
})

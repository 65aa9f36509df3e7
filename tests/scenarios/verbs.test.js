import assert from 'node:assert/strict'
import test from 'node:test'
import { glints } from './support/items.js'
import { FIXED_FADE_TICKS, effect, entityTeleport, particles, time } from './support/packets.js'
import { at, tooltip, words } from './support/player.js'
import { NO_KIT, Server } from './support/server.js'
import { LEGACY } from './support/versions.js'

const ranks = Array.from({ length: 60 }, (_, index) => `r${index}: {order: ${index + 1}}`)
const FILES = {
  ...NO_KIT,
  'modules/rankup/ranks.yml': `ranks: {${ranks}}`,
  'modules/variables/variables.yml': 'variables: {points: {}}',
  'modules/scripts/audio.yml': 'sounds: {hum: {key: "pack:hum", length: 1s, loop: true}}',
  'modules/scripts/rooms/lab.yml': `
    from: 195,60,195
    to: 215,80,215
    walkable: {ledge: {from: "208,65,208", to: "209,66,208"}}
    regions: {mat: {from: "203,65,203", to: "203,65,203", on: false}}
    lights: {porch: {lamps: "200,67,205", on: false}}
    effects: {rain: {on: false}, snow: {on: false}, lightning: {on: false}}
    characters:
      cat: {type: CAT, name: Cat, at: "204,65,198", speed: 8}
      twin: {type: PLAYER, at: "196,65,204", facing: east}
    hotspots:
      hatch: {door: "198,65,200", locked: true}
      gem: {item: EMERALD, at: "202,65,200", verbs: [look, take], clip: glint}
      note: {text: "Code {code}", at: "200,66,202", facing: north}
    clips:
      glint: {frames: [EMERALD], loop: false}
      melt: {frames: [DIAMOND, COAL, APPLE], frame-time: 0.2s}
      duck: {frames: [crouching]}
    motions: {rise: {duration: 0.3s, mode: once, keys: [{y: 0}, {y: 2}]}}
    chains: {right: ["BROADCAST:Right, %player%"]}
    cutscenes:
      look: [HIDEPLAYER, "CAMERAPAN:205|99|205|dur=200|outBack", "CAMERAPAN:at=gem|dur=200", "WAIT:60"]
      far: ["WALKTO:212|65|212|speed=0.5|block"]
    rules:
      trap: {trigger: {type: step-on, region: mat}, tokens: ["MESSAGE:Snap"]}
      look: {trigger: {type: click, hotspot: gem, verb: look}, tokens: ["SAY:It shines"]}
      take: {trigger: {type: click, hotspot: gem, verb: take}, tokens: [PICKUP]}`,
}

/**
 * The verbs that the server has run for a client, in the tests so far. One that a room runs
 * is added where its effect has been seen.
 */
const verbsRun = new Set()

/** Alex in a room on the plain. `run` runs tokens for them, and waits for what they show at once. */
async function inTheLab(t) {
  const server = await Server.start(t, FILES)
  const alex = await server.join('Alex')
  await alex.teleport(200.5, 65, 200.5)
  const run = async (tokens) => {
    assert.match(await server.run(`script run Alex ${tokens}`, /has run|`/), /has run/)
    for (const verb of tokens.match(/(?<=^|[ ;]|\b(?:then|else)=)[A-Z_]+\b/g)) verbsRun.add(verb)
    await alex.sync()
  }
  /** Resolves with the first packet of a kind that the tokens bring. */
  const brings = async (tokens, kind, check) =>
    (await Promise.all([alex.receives(kind, check), run(tokens)]))[0]
  return { server, alex, run, brings }
}

const near = (entity, x, y, z) => entity?.position.distanceTo(at(x, y, z)) < 0.1
const gem = (player) => player.entities('item_display').find((it) => near(it, 202.5, 65, 200.5))
const shown = (player, entity) =>
  player.bot.registry.items[player.data(entity, 'item_stack')?.itemId]?.name

test('values, goods and branches', async (t) => {
  const { server, alex, run } = await inTheLab(t)
  await run('SETFLAG:a; SETFLAG:b; CLEARFLAG:b; SETVAL:code|1; APPENDVAL:code|2; ADDVAL:code|5')
  await run('RANDVAL:die|4|4; GIVEVAR:points|3; CHANGEVAR:points|multiply|2')
  await run('MESSAGE:{a}/{b}/{die}/{points}; REMOVEVAR:points; MESSAGE:({points})')
  assert.deepEqual(alex.chat.slice(-2), ['true//4/6', '()'])
  await alex.until(() => alex.labels().includes('Code 17'))
  await run('GIVEITEM:WHEAT|amount=5; TAKEITEM:WHEAT|amount=2; COMMAND:give %player% stick {die}')
  assert.deepEqual([alex.count('wheat'), alex.count('stick')], [3, 4])
  await run('MONEY:9; MONEY:-2; IF:{code} == 17|right; MONEY:100')
  assert.equal(await server.balance('Alex'), '7.00')
  assert.equal(alex.chat.at(-1), 'Right, Alex')
  verbsRun.add('BROADCAST')
  await Promise.all([alex.hears(/^Right/), run('SAY:Hm; WAITFOR:say; WAIT:0.1; GOTOBLOCK:right')])
})

test('words and sounds', async (t) => {
  const { server, alex, run, brings } = await inTheLab(t)
  const bubble = (text) =>
    alex.entities('text_display').find((it) => words(alex.data(it, 'text')) === text)
  await run('SAY:Hello')
  assert.ok(near(bubble('Hello'), 200.5, 67.45, 200.5))
  await run('NPCSAY:cat|Meow')
  assert.ok(near(bubble('Meow'), 204.5, 67.45, 198.5) && !bubble('Hello'))
  assert.deepEqual(alex.chat.slice(-2), ['Alex: Hello', 'Cat: Meow'])
  assert.equal(words((await brings('NARRATE:Later', 'set_title_subtitle')).text), 'Later')
  assert.equal(words((await brings('SHOWTEXT:act|Act II', 'set_title_text')).text), 'Act II')
  assert.equal(words((await brings('CLEARTEXT:act', 'set_title_text')).text), '')
  await run('SETSENTENCE:Use the key')
  assert.equal(alex.actionBar.at(-1), 'Use the key')

  await server.run('tp Alex 200.5 65 200.5 0 0')
  const left = await brings('SOUND:BLOCK_BELL_USE|vol=50|pan=-100', 'sound_effect')
  assert.deepEqual(
    [left.sound.data.soundName, left.volume, left.x / 8],
    ['minecraft:block.bell.use', 0.5, 204.5],
  )
  const categories = []
  for (const tokens of ['MUSIC:MUSIC_DISC_CAT', 'VOICE:pack:line.one', 'AMBIENCE:hum']) {
    categories.push((await brings(tokens, 'sound_effect')).soundCategory)
  }
  assert.deepEqual(categories, ['music', 'voice', 'ambient'])
  await alex.receives('sound_effect', (it) => it.sound.data?.soundName === 'pack:hum')
  assert.equal((await brings('STOPSOUND:hum', 'stop_sound')).sound, 'pack:hum')
})

test('menus, widgets and the coin', async (t) => {
  const { server, alex, run } = await inTheLab(t)
  await run('MODIFYWIDGET:main.close|text=Leave|bg=#a00; MODIFYWIDGET:main.close|glint=true')
  await alex.open(() => run('OPENGUI:main'))
  const button = await alex.button(/^Leave/)
  assert.ok(button.name === 'red_stained_glass_pane' && glints(button))
  await run('CLOSEGUI:verbcoin; MODIFYWIDGET:main|reset=true')
  assert.equal((await alex.button(/^Close/)).name, 'barrier')
  await run('CLOSEGUI')
  assert.equal(alex.bot.currentWindow, null)

  await alex.open('/rankup')
  const listed = () => alex.bot.currentWindow.containerItems().map(tooltip).join()
  await run('INVENTORY_DOWN')
  assert.doesNotMatch(listed(), /R0\b/)
  await run('INVENTORY_UP')
  assert.match(listed(), /R0\b/)

  await run('MODIFYWIDGET:verbCoin.coin-look|text=Stare; OPENCOIN:gem')
  await alex.button(/Stare/)
  await run('CLOSECOIN; USEVERB:gem|look')
  assert.deepEqual([alex.bot.currentWindow, alex.chat.at(-1)], [null, 'Alex: It shines'])
  await alex.open(() => alex.touch('interaction', at(202.5, 65, 200.5)))
  await alex.press(/Take/)
  await alex.has('emerald', 1)
  await alex.until(() => !gem(alex))
  verbsRun.add('PICKUP')
  assert.doesNotMatch(server.lines.join('\n'), /WARN.*Alex/)
})

test('areas, regions, lights and doors', async (t) => {
  const { server, alex, run, brings } = await inTheLab(t)
  await server.run('setblock 200 67 205 redstone_lamp')
  await server.run('setblock 198 65 200 oak_door')
  const is = (place, key, value) =>
    alex.until(() => alex.block(place).getProperties()[key] === value)
  await run('WALKABLE_OFF:ledge; LIGHTZONE_ON:porch; SETHOTSPOTOPEN:hatch|open')
  await alex.sees(at(209, 66, 208), 'barrier')
  await Promise.all([is(at(200, 67, 205), 'lit', true), is(at(198, 65, 200), 'open', true)])
  await run('WALKABLE_ON:ledge; LIGHTZONE_OFF:porch; SETHOTSPOTLOCK:hatch|unlocked')
  await alex.use(at(198, 65, 200))
  await alex.sees(at(209, 66, 208), 'air')
  await Promise.all([is(at(200, 67, 205), 'lit', false), is(at(198, 65, 200), 'open', false)])
  for (const tokens of ['REGION_ON:mat', 'REGION_OFF:mat']) {
    await run(tokens)
    for (const both of [203.5, 200.5]) await alex.teleport(both, 65, both)
  }
  assert.equal(alex.chat.filter((line) => line === 'Snap').length, 1)
  const darkness = await brings('TOGGLELIGHT:dur=1500', 'entity_effect')
  const fadeTicks = alex.version === LEGACY ? 30 : FIXED_FADE_TICKS
  assert.deepEqual(effect(alex, darkness), { name: 'Darkness', fadeTicks })
  const lifted = await brings('TOGGLELIGHT:dur=0', 'remove_entity_effect')
  assert.equal(effect(alex, lifted).name, 'Darkness')
})

test('walks, the camera and hiding', async (t) => {
  const { server, alex, run, brings } = await inTheLab(t)
  const [cat] = alex.entities('cat')
  await server.run('fill 203 65 199 203 66 203 stone')
  await Promise.all([
    alex.hears(/There/),
    run('WALKTO:206|65|201|west|dur=1000|block; MESSAGE:There'),
  ])
  await alex.until(() => near(alex.bot.entity, 206.5, 65, 201.5))
  const way = alex.packets('position').filter(({ x }) => Math.floor(x) === 203)
  assert.ok(way.length && way.every(({ z }) => z < 199 || z >= 204), 'round the wall')
  assert.equal(alex.packets('position').at(-1).yaw, 90)
  await run('NPCWALKTO:cat|212|65|197')
  await alex.until(() => near(cat, 212.5, 65, 197.5))
  await run('CATCHTARGET:twin,cat|priority; FOLLOW:cat|{caughtChar}')
  await alex.until(() => cat.position.distanceTo(at(196.5, 65, 204.5)) < 2.1)
  const { cameraId } = await brings('SWITCHCHAR:{caughtChar}', 'camera')
  assert.ok(near(alex.bot.entities[cameraId], 197, 66.62, 204.5))
  assert.ok(alex.isOwnCamera(await brings('SWITCHCHAR:player', 'camera')))

  const sam = await server.join('Sam')
  await sam.teleport(200.5, 65, 197.5)
  await run('GIVEITEM:STICK')
  const seen = (expected) =>
    sam.until(() => {
      const body = sam.bot.players.Alex?.entity
      return (
        `${Boolean(sam.data(body, 'shared_flags') & 0x20)} ${body?.heldItem?.name}` === expected
      )
    })
  await run('HIDEPLAYER')
  await seen('true undefined')
  await run('SHOWPLAYER')
  await seen('false stick')
  const top = alex.receives(entityTeleport(alex), (it) => it.x === 205.5 && it.y === 81)
  await run('CUTSCENE:look')
  const camera = alex.bot.entities[(await top).entityId]
  await alex.until(() => Math.abs(camera.position.distanceTo(at(202.5, 66, 200.5)) - 3) < 0.01)
  verbsRun.add('CAMERAPAN')
  await seen('true undefined')
  await alex.sneak()
  await seen('false stick')

  await run('PLAYSCENE:far')
  await alex.quit()
  const back = await server.join('Alex')
  assert.ok(near(back.bot.entity, 212.5, 65, 212.5))
  assert.ok(near(back.entities('cat')[0], 212.5, 65, 197.5))
})

test('props: looks, ramps, motions, clips and the cursor', async (t) => {
  const { alex, run } = await inTheLab(t)
  const has = (field, check) => alex.until(() => check(alex.data(gem(alex), field)))
  await run(
    'SETHOTSPOTFX:gem|glowsize=8|glowcolor=#f0a03c; SETHOTSPOTFX:gem|shadow=basic|brightness=15',
  )
  const looks = ['shared_flags', 'glow_color_override', 'shadow_radius', 'brightness_override']
  assert.deepEqual(
    looks.map((field) => alex.data(gem(alex), field)),
    [0x40, 0xf0a03c, 0.5, 0xf000f0],
  )
  await run('SETHOTSPOTFX:gem|reset=true; SETHOTSPOTMOTION:gem|scto=2|scdur=200')
  await Promise.all([
    has('shared_flags', (flags) => flags === 0),
    has('scale', (scale) => scale.x === 2),
  ])
  await run('SETHOTSPOTMOTION:note|opfrom=0.4')
  assert.ok(alex.entities('text_display').some((it) => alex.data(it, 'text_opacity') === 102))
  await run('MOVEHOTSPOT:gem|205|65|200|dur=200; PLAYMOTION:gem|rise')
  await has('translation', (offset) => offset.x === 3 && offset.y === 2.5)
  await run('STOPMOTION:gem|reset=true')
  await has('translation', (offset) => offset.y === 0.5)

  await run('STARTANIM:gem|melt')
  await alex.until(() => shown(alex, gem(alex)) === 'apple')
  await run('STOPANIM:gem; SETANIMFRAME:gem|1')
  assert.equal(shown(alex, gem(alex)), 'coal')
  await run('STARTANIM:gem; STARTANIM:gem; STARTANIM:twin|duck|north')
  assert.equal(shown(alex, gem(alex)), 'emerald')
  assert.equal(alex.data(alex.entities('player')[0], 'pose'), 5)

  const pointer = () => alex.entities('item_display').find((it) => near(it, 201.5, 68, 201.5))
  await run('SETCURSOR:cursor=melt|frame=2|x=201|y=68|z=201')
  assert.equal(shown(alex, pointer()), 'apple')
  await run('SETCURSOR:visible=hide')
  assert.equal(pointer(), undefined)
})

test('weather and looks', async (t) => {
  const { server, alex, brings } = await inTheLab(t)
  const rain = async (tokens) => (await brings(tokens, 'game_state_change')).gameMode
  assert.equal(await rain('TOGGLEROOMFX:rain'), 1)
  assert.equal(await rain('SETROOMFX:rain|count=200; SETROOMFX:rain|opacity=0.5'), 0.25)
  const snow = await brings('SETROOMFX:snow|count=400; TOGGLEROOMFX:snow|on', 'world_particles')
  assert.equal(particles(alex, snow).count, 100)
  const bolt = (it) => it.type === alex.bot.registry.entitiesByName.lightning_bolt.id
  await brings(
    'SETROOMFX:lightning|mingap=250|maxgap=300; TOGGLEROOMFX:lightning',
    'spawn_entity',
    bolt,
  )

  assert.equal(effect(alex, await brings('ADJUST:poison', 'entity_effect')).name, 'Poison')
  assert.equal((await brings('ADJUST:dream', 'initialize_world_border')).warningBlocks, 59999968)
  const midnight = { ticks: 18000, isRunning: false }
  assert.deepEqual(time(alex, await brings('ADJUST:none; ADJUST:night', 'update_time')), midnight)
  await server.crash()
  const back = await server.join('Alex')
  assert.deepEqual(time(back, back.packets('update_time').at(-1)), midnight)
  assert.equal(
    back.packets('game_state_change').findLast((it) => it.reason === 'rain_level_change').gameMode,
    0.25,
  )
})

test('the tests above have run every verb that the server lists', async (t) => {
  const server = await Server.start(t)
  await server.run('script list')
  await server.run('list', /online/)
  const listed = server.lines.flatMap((line) => line.match(/^[A-Z_]{2,}(?=[: ])/) ?? [])
  assert.ok(listed.length > 50, `${listed.length} verbs are listed`)
  assert.deepEqual(
    listed.filter((verb) => !verbsRun.has(verb)),
    [],
  )
})

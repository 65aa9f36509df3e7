// What scripts did for Kim and Olive, who were online when the server was killed.
import assert from 'node:assert/strict'
import { glints } from '../items.js'
import { effect, time } from '../packets.js'
import { at } from '../player.js'
import { assertPlaceholders } from './console.js'

const INVISIBLE = 0x20
const GLOWING = 0x40

const heard = (player, pattern) => player.until(() => player.chat.some((it) => pattern.test(it)))
const find = (player, name, x, y, z) =>
  player.entities(name).find((it) => it.position.distanceTo(at(x, y, z)) < 0.1)

export async function interrupted(server) {
  const kim = await server.join('Kim')
  await heard(kim, /You won Slate/)
  await heard(kim, /You already have Slate: 1 key\(s\) back/)
  await heard(kim, /^Delivered: I order bread$/)
  await assertPlaceholders(server, 'Kim', {
    vault_eco_balance: '7.00',
    exyliaarmorskin_keys: '1',
    // It is not permanent, so it ended with the visit.
    rungstone_has_combo: 'false',
  })
  await kim.quit()

  // Olive was in a cutscene. She is not on the whitelist, but is an operator.
  const olive = await server.join('Olive')
  assert.equal(olive.bot.game.gameMode, 'creative')
  await olive.has('clock', 1)
  await assertPlaceholders(server, 'Olive', { survivalcore_economy_raw_gems: '2' })
  await olive.quit()
}

export async function values(server) {
  const kim = await server.join('Kim')
  await assertPlaceholders(server, 'Kim', {
    rungstone_flag_met: 'true',
    rungstone_flag_motto: 'año de trigo',
    rungstone_flag_die: '128174',
    rungstone_flag_wishes: '111',
  })
  // Of three rules, the one that adds 1 runs once, and the one that adds 10 is cooling down.
  await kim.say('I wish', /I wish/)
  await server.run('script run Kim RANDVAL:die|1|1000000', /has run/)
  await assertPlaceholders(server, 'Kim', {
    rungstone_flag_wishes: '211',
    // SplitMix64's next draw from the stored state.
    rungstone_flag_die: '384207',
  })
  await kim.quit()
}

export async function room(server) {
  const kim = await server.join('Kim')
  await atmosphere(kim)
  await props(kim)
  await switches(kim)

  await kim.open('/menu')
  const widget = await kim.button(/^Leave/)
  assert.deepEqual([widget.name, glints(widget)], ['oak_door', true])
  await kim.close()

  const sam = await server.join('Sam')
  await sam.teleport(300.5, 65, 297.5)
  await sam.until(() => sam.data(sam.bot.players.Kim?.entity, 'shared_flags') & INVISIBLE)
  await sam.quit()
  await kim.quit()
}

async function atmosphere(kim) {
  const sent = (kind, check) => kim.until(() => kim.packets(kind).some(check))
  await sent('entity_effect', (it) => effect(kim, it).name === 'Darkness')
  await sent('game_state_change', (it) => it.reason === 'rain_level_change' && it.gameMode === 0.25)
  await sent('update_time', (it) => time(kim, it).ticks === 13500)
  await sent('sound_effect', (it) => it.sound.data?.soundName === 'pack:hum' && it.volume === 0.5)
}

async function props(kim) {
  const lantern = await kim.until(() => find(kim, 'item_display', 300.5, 65, 302.5))
  await kim.until(() => kim.data(lantern, 'translation')?.y === 2.5)
  assert.equal(kim.data(lantern, 'shared_flags'), GLOWING)
  assert.equal(kim.data(lantern, 'glow_color_override'), 0xf0a03c)
  assert.equal(find(kim, 'item_display', 302.5, 65, 300.5), undefined, 'the gem was taken')

  // The cat was walked here, and has already given its string.
  await Promise.all([kim.hears(/Purr/), kim.touch('cat', at(302.5, 65, 297.5))])
  assert.deepEqual([kim.count('emerald'), kim.count('string')], [1, 1])
}

async function switches(kim) {
  const hatch = at(298, 65, 300)
  const is = (place, key, value) =>
    kim.until(() => kim.block(place)?.getProperties()[key] === value)
  await kim.sees(at(309, 66, 308), 'barrier')
  await is(at(300, 67, 305), 'lit', true)
  await is(hatch, 'open', true)
  // A locked door would not move.
  await kim.use(hatch)
  await is(hatch, 'open', false)
  await Promise.all([kim.hears(/Snap/), kim.teleport(303.5, 65, 303.5)])
}

// The blocks, particles and items of 26.2 and 26.3, whose ids and layouts changed after 26.1.
import assert from 'node:assert/strict'
import test from 'node:test'
import nbt from 'prismarine-nbt'
import { at, words } from './support/player.js'
import {
  defaultState,
  everyBlockWorld,
  FIRST_Y,
  placeOf,
  STATE_COUNT,
} from './support/relay/every_block.js'
import { stateAt } from './support/relay/sections.js'
import { RELAYED_VERSIONS, sideBySide } from './support/relay/side_by_side.js'

const MIN_Y = -64
const SIGN_LINES = ['One', 'Two', '', 'Four']
const signText = nbt.comp({
  messages: nbt.list(nbt.string(SIGN_LINES.map((text) => JSON.stringify({ text })))),
})

/** The conduit and the barrel follow the bed in the list of block entities, so their ids moved. */
const BLOCK_ENTITIES = [
  { id: 'sign', block: 'oak_sign', tag: { front_text: signText, back_text: signText } },
  { id: 'bed', block: 'red_bed' },
  { id: 'conduit', block: 'conduit' },
  { id: 'barrel', block: 'barrel' },
]

const rgb = (color) => color & 0xffffff
const isColor = (color) => Number.isInteger(color)

/** Each particle that carries data, and two that do not, with a check of what the server gives it. */
const PARTICLES = {
  block: (state) => state === 'stone#0',
  block_marker: (state) => state === 'air#0',
  falling_dust: (state) => state === 'sand#0',
  dust: ({ color, scale }) => rgb(color) === 0xff0000 && scale === 1,
  dust_color_transition: ({ fromColor, toColor, scale }) =>
    rgb(fromColor) === 0xff0000 && rgb(toColor) === 0xffffff && scale === 1,
  sculk_charge: (roll) => roll === 0,
  shriek: (delay) => delay === 0,
  dragon_breath: ({ power }) => power === 1,
  effect: ({ color, power }) => isColor(color) && power === 1,
  instant_effect: ({ color, power }) => isColor(color) && power === 1,
  entity_effect: (argb) => argb >>> 24 === 0xff,
  flash: (argb) => argb >>> 24 === 0xff,
  flame: (data) => data === undefined,
  egg_crack: (data) => data === undefined,
}

/** One section for each particle. `/reclaim` runs the last one that the player was permitted. */
const particleSections = Object.keys(PARTICLES).map((name, priority) => [
  name,
  { priority, effects: { particle: `${name}|300|0.25|0.5|0.75|0.125` } },
])

const UUID = '[I;1,2,3,4]'
const ITEMS = {
  leather_chestplate: `{
    display: {Name: '{"text":"Cloak 🌾"}', Lore: ['{"text":"Warm"}'], color: 255},
    Trim: {material: "minecraft:gold", pattern: "minecraft:eye"},
    Enchantments: [{id: "minecraft:protection", lvl: 3s}],
    CustomModelData: 7, Unbreakable: 1b, Damage: 5, HideFlags: 255}`,
  player_head: `{SkullOwner: {Name: "Sam", Id: ${UUID}, Properties: {textures: [{Value: "e30="}]}}}`,
  firework_rocket: `{Fireworks: {Flight: 2b, Explosions: [
    {Type: 2b, Colors: [I;16711680], FadeColors: [I;255], Trail: 1b, Flicker: 0b}]}}`,
  stick: '{Enchantments: [{}]}',
}

const componentsOf = (item) => Object.fromEntries(item.components.map((it) => [it.type, it.data]))
const slotsOf = (player) => player.bot.inventory.items().map((it) => [it.name, it.components])

async function giveItems(server, players) {
  for (const player of players) {
    for (const [item, tag] of Object.entries(ITEMS)) {
      await server.run(`give ${player.name} ${item}${tag.replace(/\n */g, '')}`)
      await player.has(item, 1)
    }
  }
}

for (const version of RELAYED_VERSIONS) {
  const is26_3 = version === '26.3'

  test(`${version}: a chunk has every block, its signs, and no bed's block entity`, async (t) => {
    const world = everyBlockWorld('blocks', BLOCK_ENTITIES)
    const files = { ...world, 'modules/world/config.yml': 'base: blocks' }
    const { newer, older, decoded } = await sideBySide(t, version, files)
    const isOrigin = ({ x, z }) => x === 0 && z === 0
    const { sections, blockEntities } = decoded.all('map_chunk').findLast(isOrigin)
    const sectionAt = (y) => sections[(y - MIN_Y) >> 4]
    const blockOf = (state) => {
      const { x, y, z } = placeOf(state)
      return stateAt(sectionAt(y), x, y & 15, z).split('#')[0]
    }
    assert.equal(sectionAt(FIRST_Y).blocks.bits, is26_3 ? 16 : 15)
    // 26.2 put the copper blocks in another order.
    for (const block of ['stone', 'red_bed', 'cut_copper', 'waxed_oxidized_copper', 'frogspawn']) {
      assert.equal(blockOf(defaultState(block)), block)
    }
    assert.equal(blockOf(STATE_COUNT - 1), 'decorated_pot')
    const [relayed, direct] = [newer, older].map((it) => it.packets('map_chunk').findLast(isOrigin))
    assert.ok(relayed.chunkData.equals(direct.chunkData), 'the same blocks as at 26.1')

    const entityOn = (block, all) => {
      const { x, y, z } = placeOf(defaultState(block))
      return all.find((it) => it.x === x && it.y === y && it.z === z)
    }
    assert.ok(entityOn('red_bed', direct.blockEntities), 'a bed has one at 26.1')
    const types = BLOCK_ENTITIES.map(({ block }) => entityOn(block, blockEntities)?.type)
    assert.deepEqual(types, ['sign', undefined, 'conduit', 'barrel'])
    const sign = nbt.simplify(entityOn('oak_sign', blockEntities).nbtData)
    for (const side of [sign.front_text, sign.back_text]) {
      const lines = side.messages.map((line) => line.text ?? line)
      assert.deepEqual(lines, SIGN_LINES)
    }
  })

  test(`${version}: changed blocks, a chest's lid and its menu have their ids`, async (t) => {
    const { server, newer, older, decoded, sync } = await sideBySide(t, version)
    await newer.teleport(100.5, 65, 0.5)
    await older.teleport(100.5, 65, 2.5)
    await server.run('setblock 102 65 0 chest')
    await decoded.find('block_change', ({ type }) => type.startsWith('chest#'))
    await server.run('setblock 104 65 0 waxed_cut_copper')
    await decoded.find('block_change', ({ type }) => type === 'waxed_cut_copper#0')

    await newer.open(() => newer.use(at(102, 65, 0)))
    assert.equal(decoded.all('open_window')[0].inventoryType, 'generic_9x3')
    const lid = await decoded.find('block_action')
    assert.deepEqual([lid.blockId, lid.byte1, lid.byte2], ['chest', 1, 1])
    await sync()
    assert.deepEqual(newer.packets('block_action')[0], older.packets('block_action')[0])

    // A small mine fills in one batch.
    await server.run('region pos1 104 66 0\nregion pos2 104 67 0\nregion create two')
    await server.run('region set two refill.blocks waxed_cut_copper')
    const { records } = await decoded.find('multi_block_change')
    const changed = records.map(({ state }) => state.split('#')[0])
    assert.deepEqual(changed, ['waxed_cut_copper', 'waxed_cut_copper'])
  })

  test(`${version}: every particle that carries data has it`, async (t) => {
    const config = JSON.stringify({ sections: Object.fromEntries(particleSections) })
    const files = { 'modules/reclaim/config.yml': config }
    const { server, newer, older, decoded, sync } = await sideBySide(t, version, files)
    const isOurs = ({ amount }) => amount === 300
    for (const [name, hasItsData] of Object.entries(PARTICLES)) {
      await server.run(`lp user Newer permission set survivalcore.reclaim.${name}`)
      newer.bot.chat('/reclaim')
      const shown = await decoded.find(
        'world_particles',
        (packet) => isOurs(packet) && packet.particle.type === name,
      )
      assert.ok(hasItsData(shown.particle.data), JSON.stringify(shown.particle))
      assert.deepEqual([shown.offsetX, shown.offsetY, shown.offsetZ], [0.25, 0.5, 0.75])
      if (is26_3) assert.deepEqual(shown.speed, { x: 0.125, y: 0.125, z: 0.125 })
      else assert.equal(shown.velocityOffset, 0.125)
    }
    await sync()
    const [relayed, direct] = [newer, older].map((it) => it.packets('world_particles'))
    assert.deepEqual(relayed.filter(isOurs), direct.filter(isOurs))
  })

  test(`${version}: items have every component that the server sends`, async (t) => {
    const { server, newer, older, decoded } = await sideBySide(t, version)
    await giveItems(server, [newer, older])
    const sent = [
      ...decoded.all('set_slot').map(({ item }) => item),
      ...decoded.all('window_items').flatMap(({ items }) => items),
    ]
    const components = (name) => componentsOf(sent.find(({ itemId }) => itemId === name))
    const entry = (registry, id) => newer.registries.get(`minecraft:${registry}`)[id]

    const cloak = components('leather_chestplate')
    assert.match(words(cloak.custom_name), /^Cloak /)
    assert.deepEqual(cloak.lore.map(words), ['Warm'])
    assert.deepEqual([cloak.dyed_color, cloak.damage, 'unbreakable' in cloak], [255, 5, true])
    assert.deepEqual(cloak.custom_model_data, { floats: [7], flags: [], strings: [], colors: [] })
    assert.equal(entry('trim_material', cloak.trim.material.materialId), 'minecraft:gold')
    assert.equal(entry('trim_pattern', cloak.trim.pattern.patternId), 'minecraft:eye')
    const [{ id, level }] = cloak.enchantments.enchantments
    assert.deepEqual([entry('enchantment', id), level], ['minecraft:protection', 3])
    assert.equal(nbt.simplify(cloak.custom_data).CustomModelData, 7)
    for (const hidden of ['enchantments', 'unbreakable', 'potion_contents', 'dyed_color', 'trim']) {
      assert.ok(cloak.tooltip_display.hiddenComponents.includes(hidden), hidden)
    }

    const { profile } = components('player_head')
    assert.deepEqual(
      [profile.name, profile.uuid, profile.properties[0].value],
      ['Sam', '00000001-0000-0002-0000-000300000004', 'e30='],
    )
    const explosion = { colors: [0xff0000], fadeColors: [0xff], hasTrail: true, hasTwinkle: false }
    assert.deepEqual(components('firework_rocket').fireworks, {
      flightDuration: 2,
      explosions: [{ shape: 'star', ...explosion }],
    })
    assert.equal(components('stick').enchantment_glint_override, true)
    assert.deepEqual(slotsOf(newer), slotsOf(older))
  })

  test(`${version}: creative slots come back with the release's ids`, async (t) => {
    const { server, newer, older } = await sideBySide(t, version)
    await server.run('gamemode creative Newer')
    await giveItems(server, [newer, older])
    assert.equal((await newer.openCreativeInventory()).length, Object.keys(ITEMS).length)
    await newer.quit()
    const back = await server.join('Newer', { version })
    assert.deepEqual(slotsOf(back), slotsOf(older))

    const { id } = back.bot.registry.itemsByName.waxed_cut_copper
    back.sendCreativeSlot(36, { type: id, count: 3 })
    await older.until(() => older.bot.players.Newer?.entity?.heldItem?.name === 'waxed_cut_copper')
  })

  test(`${version}: Efficiency reaches the client as its attribute`, async (t) => {
    const { server, decoded } = await sideBySide(t, version)
    await server.run('give Newer iron_pickaxe{Enchantments: [{id: "efficiency", lvl: 3s}]}')
    const { entityId, properties } = await decoded.find(
      'entity_update_attributes',
      ({ properties }) => properties.some(({ value }) => value > 0),
    )
    assert.equal(entityId, decoded.all('login')[0].entityId)
    assert.deepEqual(properties, [{ key: 'mining_efficiency', value: 10, modifiers: [] }])
  })
}

// The packets about players and entities whose layouts changed after 26.1.
import assert from 'node:assert/strict'
import test from 'node:test'
import { at, words } from './support/player.js'
import { RELAYED_VERSIONS, sideBySide } from './support/relay/side_by_side.js'

const MOVES = ['rel_entity_move', 'entity_move_look', 'entity_look', 'sync_entity_position']
const [START, ABORT, DROP_ONE, SWAP_HANDS] = [0, 1, 4, 6]
const [BLOCK_BROKEN, DIG_PARTICLES, DIG_PARTICLES_AND_SOUND] = [2001, 2019, 2020]
const [DOWN, UP, EAST] = [0, 1, 5]
const CHANGE_FACE_IN_26_3 = 1
const OFF_HAND_SLOT = 45

const entityOf = (viewer, name) => viewer.until(() => viewer.bot.players[name]?.entity)

for (const version of RELAYED_VERSIONS) {
  const is26_3 = version === '26.3'

  test(`${version}: a login and a respawn describe the world as they do at 26.1`, async (t) => {
    const { server, newer, older, decoded } = await sideBySide(t, version)
    const [success] = decoded.all('success')
    assert.equal(success.username, 'Newer')
    assert.equal(success.uuid, (await entityOf(older, 'Newer')).uuid)
    assert.match(success.sessionId, /^[0-9a-f-]{36}$/)

    const [login] = decoded.all('login')
    assert.notEqual(login.entityId, 0)
    assert.deepEqual([login.onlineMode, login.enforcesSecureChat], [false, true])
    assert.equal(login.worldState.gamemode, 'survival')
    const withoutId = (player) => ({ ...player.packets('login')[0], entityId: undefined })
    assert.deepEqual(withoutId(newer), withoutId(older))

    const respawns = []
    for (const player of [newer, older]) {
      await server.run(`gamemode adventure ${player.name}`)
      const respawned = player.receives('respawn')
      await server.run(`kill ${player.name}`)
      respawns.push(await respawned)
    }
    assert.equal(decoded.all('respawn')[0].worldState.gamemode, 'adventure')
    assert.deepEqual(respawns[0], respawns[1])
  })

  test(`${version}: the sidebar's teams carry its lines, and no colour`, async (t) => {
    const files = { 'modules/sidebar/config.yml': 'lines: ["&aMoney: %vault_eco_balance%"]' }
    const { server, newer, older, decoded } = await sideBySide(t, version, files)
    const added = await decoded.find('teams', ({ mode }) => mode === 'add')
    assert.deepEqual(
      [words(added.prefix), words(added.suffix), added.nameTagVisibility, added.collisionRule],
      ['Money: 0.00', '', 'always', 'always'],
    )
    assert.deepEqual([added.color, added.flags._value, added.players.length], [undefined, 0, 1])

    for (const player of [newer, older]) {
      await server.run(`eco give ${player.name} 7`)
      await player.until(() => player.sidebar() === 'Money: 7.00')
    }
    assert.deepEqual(newer.packets('teams'), older.packets('teams'))
  })

  test(`${version}: another player is seen to turn, walk, teleport and swing`, async (t) => {
    const { server, newer, older, decoded, sync } = await sideBySide(t, version)
    const mover = await server.join('Mover', { version: '1.20.1' })
    const { id } = await entityOf(newer, 'Mover')
    const sees = (kind, check = () => true) =>
      decoded.find(kind, (packet) => packet.entityId === id && check(packet))
    const eighthOfATurn = 32

    await mover.moveByHand(async (move) => {
      move('look', { yaw: 90, pitch: 45 })
      const turn = await sees('entity_look', ({ yaw }) => yaw === 2 * eighthOfATurn)
      assert.deepEqual([turn.pitch, turn.onGround], [eighthOfATurn, true])

      await server.run('tp Mover 20.5 65 0.5 0 0')
      const synced = await sees('sync_entity_position')
      const { x, y, z } = is26_3 ? [synced.path].flat().at(-1) : synced
      assert.deepEqual([x, y, z], [20.5, 65, 0.5])
      await mover.sync()

      const stepOf = (packet) => (is26_3 ? packet.move.steps.at(-1) : packet)
      move('position', { x: 21.5, y: 65, z: 0 })
      const step = stepOf(await sees('rel_entity_move', (packet) => stepOf(packet).dX !== 0))
      assert.deepEqual([step.dX, step.dY, step.dZ], [4096, 0, -2048])
      move('position_look', { x: 21.5, y: 65, z: 1, yaw: -90, pitch: -45 })
      const both = await sees('entity_move_look', (packet) => stepOf(packet).dZ === 4096)
      assert.deepEqual([both.yaw, both.pitch], [-2 * eighthOfATurn, -eighthOfATurn])

      const swung = newer.receives('animation')
      mover.bot.swingArm()
      await swung
      const whack = { entityId: id, hand: 'main_hand', style: 'whack', ticks: 6 }
      assert.deepEqual(decoded.all('swing_animation'), is26_3 ? [whack] : [])
      assert.deepEqual(decoded.all('animation'), is26_3 ? [] : [{ entityId: id, animation: 0 }])

      await sync()
      for (const kind of [...MOVES, 'animation']) {
        const aboutMover = (player) =>
          player.packets(kind).filter(({ entityId }) => entityId === id)
        assert.deepEqual(aboutMover(newer), aboutMover(older), kind)
      }
    })
  })

  test(`${version}: a teleport is accepted, and the player walks on from it`, async (t) => {
    const { server, newer, older } = await sideBySide(t, version)
    const seen = await entityOf(older, 'Newer')
    await newer.teleport(20.5, 65, 0.5)
    await older.until(() => seen.position.xzDistanceTo(at(20.5, 65, 0.5)) < 0.01)
    const teleports = newer.packets('position').length
    await newer.walkTo(at(23.9, 65, 0.5))
    await newer.sync()
    assert.match(await server.papi('Newer', '%player_x%'), /^2[34]$/)
    assert.equal(newer.packets('position').length, teleports, 'no step was undone')
  })

  test(`${version}: a swing, a swap of hands and a drop are understood`, async (t) => {
    const { server, newer, older } = await sideBySide(t, version)
    const { id } = await entityOf(older, 'Newer')
    const swung = older.receives('animation')
    newer.bot.swingArm()
    assert.deepEqual(await swung, { entityId: id, animation: 0 })

    const act = (status) => {
      newer.client.write('block_dig', { status, location: at(0, 0, 0), face: DOWN, sequence: 0 })
    }
    await server.run('give Newer stick 5')
    await newer.has('stick', 5)
    act(DROP_ONE)
    await older.until(() => older.entities('item').length === 1)
    act(SWAP_HANDS)
    await newer.until(() => newer.bot.inventory.slots[OFF_HAND_SLOT]?.count === 4)
  })

  test(`${version}: a block is dug, with the particles that the release needs`, async (t) => {
    const { server, newer, older, decoded } = await sideBySide(t, version)
    await newer.teleport(-19, 65, 2)
    await older.teleport(-18, 65, 2)
    const location = at(-21, 64, 2)
    const effects = () => decoded.all('world_event').filter((it) => it.effectId !== BLOCK_BROKEN)
    // The game swings in every tick of a dig, and says when each tick ends.
    const holdFor = async (ticks) => {
      for (let tick = 0; tick < ticks; tick++) {
        newer.bot.swingArm()
        newer.client.write('tick_end', {})
        await newer.bot.waitForTicks(1)
      }
      await newer.sync()
    }

    newer.client.write('block_dig', { status: START, location, face: UP, sequence: 0 })
    await holdFor(10)
    const kinds = new Set(effects().map(({ effectId }) => effectId))
    assert.deepEqual(kinds, new Set(is26_3 ? [DIG_PARTICLES, DIG_PARTICLES_AND_SOUND] : []))
    for (const effect of effects()) {
      assert.deepEqual([effect.location, effect.data, effect.global], [{ ...location }, UP, false])
    }

    if (is26_3) {
      const turn = { status: CHANGE_FACE_IN_26_3, location, face: EAST, sequence: 0 }
      newer.client.socket.sendUntranslated('block_dig', turn)
      await holdFor(4)
      assert.equal(effects().at(-1).data, EAST, 'the dig goes on, at another face')
    }

    newer.client.write('block_dig', { status: ABORT, location, face: DOWN, sequence: 0 })
    await newer.sync()
    const count = effects().length
    await holdFor(4)
    assert.equal(effects().length, count, 'none come after the dig is given up')

    await server.run('give Newer stone_pickaxe')
    await newer.hold('stone_pickaxe')
    await newer.dig(location)
    await older.sees(location, 'air')
  })
}

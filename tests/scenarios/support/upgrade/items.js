// What players carry, and the marks that make an item a key or a skin.
import assert from 'node:assert/strict'
import { dye, enchantments, tooltip } from '../items.js'
import { at } from '../player.js'

const [HELMET, CHESTPLATE] = [5, 6]
const [SKIN_ITEM, REMOVER] = [37, 38]
const [MEADOW, BRICK, PLUM] = [0x6fae4b, 0xa34a35, 0x6b2d5c]

export async function inventory(server) {
  const alex = await server.join('Alex')
  const { slots } = alex.bot.inventory
  const stacks = slots.filter(Boolean).map(({ slot, count, name }) => `${slot}: ${count} ${name}`)
  // Skinned armor is sent as leather.
  assert.deepEqual(stacks, [
    '5: 1 leather_helmet',
    '6: 1 leather_chestplate',
    '8: 1 chainmail_boots',
    '12: 64 quartz_block',
    '13: 1 diamond_sword',
    '36: 2 tripwire_hook',
    '37: 1 phantom_membrane',
    '38: 1 sponge',
    '45: 12 torch',
  ])
  assert.equal(alex.bot.quickBarSlot, 3)
  assert.deepEqual([dye(slots[HELMET]), dye(slots[CHESTPLATE])], [MEADOW, BRICK])
  const sword = slots[13]
  assert.equal(tooltip(sword), 'Colmillo ñ')
  assert.equal(sword.durabilityUsed, 7)
  assert.deepEqual(enchantments(alex, sword), [{ name: 'sharpness', lvl: 5 }])
  assert.equal(alex.sidebar(), '')
  await alex.quit()
}

export async function marks(server) {
  const alex = await server.join('Alex')
  await alex.click(REMOVER)
  await Promise.all([alex.hears(/Took Brick off/), alex.click(CHESTPLATE)])
  // The piece records that a skin item was used up on it, so that item comes back.
  await alex.has('phantom_membrane', 2)
  await alex.click(SKIN_ITEM)
  await Promise.all([alex.hears(/now wears Plum/), alex.click(CHESTPLATE)])
  await alex.until(() => dye(alex.bot.inventory.slots[CHESTPLATE]) === PLUM)
  await alex.quit()

  const mia = await server.join('Mia')
  await mia.until(() => mia.chat.some((line) => /102 item\(s\) still wait/.test(line)))
  await mia.say('Hello', /You are muted\.$/)
  await server.run('clear Mia cobblestone', /Removed 1,?728/)
  await mia.say('/deliveries', /You received 102 item/)
  await Promise.all([mia.has('cobblestone', 100), mia.has('tripwire_hook', 2)])
  // Olive bound this barrel to the crate.
  await mia.teleport(200.5, 65, 210.5)
  await mia.hold('tripwire_hook')
  await mia.open(() => mia.use(at(203, 65, 210)))
  await Promise.all([mia.hears(/You won/), mia.close()])
  await mia.has('tripwire_hook', 1)
  await mia.quit()
}

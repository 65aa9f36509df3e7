import { componentOf } from './places.js'

const EFFICIENCY = 'mining_efficiency follows the held item'

/** After 1.20.1 the game digs by this attribute, and no longer by the item's enchantment. */
export function watchMiningEfficiency(checker, { player, registries, windows }) {
  let attribute = 0
  /** Set for as long as the attribute is wrong. */
  let mismatch

  const expected = () => {
    const names = registries.list('enchantment')
    const { enchantments = [] } = componentOf(windows.held(), 'enchantments') ?? {}
    const efficiency = enchantments.find(({ id }) => names[id]?.name === 'minecraft:efficiency')
    return efficiency?.level ? efficiency.level ** 2 + 1 : 0
  }
  const compare = () => {
    if (attribute === expected()) return (mismatch = undefined)
    const detail = `it is ${attribute}, and should be ${expected()}`
    if (mismatch?.detail === detail) return
    const begun = (mismatch = { detail })
    checker.owes(EFFICIENCY, detail, () => mismatch !== begun)
  }

  checker.on('held', compare)
  checker.received.on('respawn', () => {
    attribute = 0
    compare()
  })
  checker.received.on('entity_update_attributes', ({ entityId, properties }) => {
    const sent = properties.find(({ key }) => key === 'mining_efficiency')
    if (entityId !== player.id || !sent) return
    attribute = sent.modifiers.reduce((sum, { amount }) => sum + amount, sent.value)
    compare()
  })
}

import nbt from 'prismarine-nbt'
import { componentOf, itemsIn } from './places.js'

const COMPONENTS = "an item's components are in range"
const HEAD = "a head carries its owner's textures"
const IDS = 'every id exists'

const MAX_LORE = 256
const MAX_LEVEL = 255
const MAX_EXPLOSIONS = 256

export function watchItems(checker, { registries, entities }) {
  const componentCount = Object.keys(
    checker.data.protocol.types.SlotComponentType?.[1].mappings ?? {},
  ).length
  checker.received.on('packet', (name, packet) => {
    for (const item of itemsIn(name, packet)) {
      const kind = checker.data.items[item.itemId]
      if (!kind) return checker.fail(IDS, `item ${item.itemId}`)
      const faults = (item.components ?? []).map((it) => faultIn(it, registries, componentCount))
      const fault = faults.find(Boolean)
      if (fault) checker.fail(COMPONENTS, `a ${kind.name} in ${name} has ${fault}`)
      if (kind.name === 'player_head') checkHead(checker, item, entities.listed)
    }
  })
}

function faultIn({ type, data }, registries, componentCount) {
  const isIn = (registry, id) => id >= 0 && id < registries.list(registry).length
  const unless = (isRight, fault) => (isRight ? undefined : fault)
  switch (type) {
    case 'custom_data':
      return unless(data.type === 'compound', 'custom data that is not a compound')
    case 'damage':
      return unless(data >= 0, `a damage of ${data}`)
    case 'lore':
      return unless(data.length <= MAX_LORE, `${data.length} lines of lore`)
    case 'enchantments':
    case 'stored_enchantments': {
      const isRight = ({ id, level }) => isIn('enchantment', id) && level >= 0 && level <= MAX_LEVEL
      return unless(data.enchantments.every(isRight), JSON.stringify(data))
    }
    case 'trim': {
      const { material, pattern } = data
      const hasMaterial = material.data || isIn('trim_material', material.materialId)
      const hasPattern = pattern.data || isIn('trim_pattern', pattern.patternId)
      return unless(hasMaterial && hasPattern, `the trim ${JSON.stringify(data)}`)
    }
    case 'profile':
      return unless(/^[!-~]{0,16}$/.test(data.name ?? ''), `the profile name "${data.name}"`)
    case 'tooltip_display': {
      const isKnown = (id) => id >= 0 && id < componentCount
      return unless(data.hiddenComponents.every(isKnown), 'an unknown hidden component')
    }
    case 'fireworks':
      return unless(data.explosions.length <= MAX_EXPLOSIONS, 'too many explosions')
    default:
      return unless(typeof type === 'string', `the unknown component ${type}`)
  }
}

function checkHead(checker, item, listed) {
  const owner = checker.isLegacy ? skullOwner(item) : componentOf(item, 'profile')
  if (!owner || hasTextures(owner)) return
  const isOwner = ([uuid, { name }]) =>
    uuid === owner.uuid || name.toLowerCase() === owner.name?.toLowerCase()
  const [, profile] = [...listed].find(isOwner) ?? []
  if (profile && hasTextures(profile)) checker.fail(HEAD, `the head of ${profile.name} has none`)
}

const hasTextures = ({ properties }) => properties.some(({ name }) => name === 'textures')

/** `SkullOwner`, in the shape of a profile. */
function skullOwner({ nbtData }) {
  const owner = nbtData && nbt.simplify(nbtData).SkullOwner
  if (!owner) return undefined
  const properties = Object.keys(owner.Properties ?? {}).map((name) => ({ name }))
  return { name: typeof owner === 'string' ? owner : owner.Name, properties }
}

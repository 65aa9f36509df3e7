import nbt from 'prismarine-nbt'
import { corePack } from './support/habits/known_packs.js'
import { NEWER, catchesFromTheStart } from './support/rule_test.js'

/** `spoil` changes the `registries`, `tags` or `packs` of an honest configuration. */
function catchesInConfiguration(fault, breach, spoil, versions = NEWER) {
  catchesFromTheStart(fault, breach, versions, async (mock, isFaulty) => {
    const { honest, version } = mock
    const sent = { registries: honest.registries(), tags: honest.tags(), packs: honest.packs() }
    const overworld = structuredClone(
      corePack(version).get('minecraft:dimension_type').get('minecraft:overworld'),
    )
    overworld.value.ambient_light = nbt.float(1)
    registry(sent, 'dimension_type').entries[0].value = overworld
    if (isFaulty) spoil(sent, overworld.value)
    await mock.logIn()
    await mock.configure(sent)
    await mock.join()
  })
}

const registry = ({ registries }, name) => registries.find(({ id }) => id === `minecraft:${name}`)
const tagsOf = ({ tags }, name) => tags.find(({ tagType }) => tagType === name)

catchesInConfiguration('a missing registry', /entry is sent.*timeline lacks/, (sent) => {
  sent.registries = sent.registries.filter((it) => it !== registry(sent, 'timeline'))
})

catchesInConfiguration('an empty registry', /cat_variant lacks/, (sent) => {
  registry(sent, 'cat_variant').entries = []
})

catchesInConfiguration('a missing entry', /trim_material lacks/, (sent) => {
  registry(sent, 'trim_material').entries.pop()
})

catchesInConfiguration('an entry sent twice', /entry twice/, (sent) => {
  registry(sent, 'damage_type').entries.push({ key: 'minecraft:fall' })
})

catchesInConfiguration('no NBT after a pack of another version', /unless the client/, (sent) => {
  sent.packs[0].version = '1.21.4'
})

catchesInConfiguration('no NBT for an entry that the pack lacks', /rungstone:lit/, (sent) => {
  registry(sent, 'dimension_type').entries.push({ key: 'rungstone:lit' })
})

const TAGS = {
  'registry data': ['item', 'enchantable/mining'],
  'a default item component': ['damage_type', 'is_fire'],
  swimming: ['fluid', 'water'],
}

for (const [user, [name, tag]] of Object.entries(TAGS)) {
  catchesInConfiguration(`a missing tag that ${user} needs`, RegExp(`lacks #.*${tag}`), (sent) => {
    const owner = tagsOf(sent, name)
    owner.tags = owner.tags.filter(({ tagName }) => !tagName.endsWith(tag))
  })
}

for (const name of ['block', 'enchantment']) {
  catchesInConfiguration(`a tag with an unknown ${name}`, /members exist/, (sent) => {
    tagsOf(sent, name).tags.at(-1).entries.push(5_000)
  })
}

catchesInConfiguration('a dimension type with a key missing', /lacks logical_height/, (_, type) => {
  delete type.logical_height
})

catchesInConfiguration("a dimension type's unknown tag", /block lacks #minecraft:no/, (_, type) => {
  type.infiniburn = nbt.string('#minecraft:no')
})

catchesInConfiguration(
  'full ambient light with no colour',
  /no ambient light colour/,
  (_, type) => delete type.attributes.value['minecraft:visual/ambient_light_color'],
  ['26.1'],
)

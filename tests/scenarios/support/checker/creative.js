import { isDeepStrictEqual } from 'node:util'
import nbt from 'prismarine-nbt'
import { componentOf, isEmpty } from './places.js'

const ECHO = 'a slot that the creative inventory sends back is left as it was'

export function watchCreativeEchoes(checker, { player }) {
  /** What each slot held when it was sent back, until the server has had time to answer. */
  const echoes = new Map()

  checker.on('creative', (slot, sent, before) => {
    echoes.delete(slot)
    if (player.mode !== 'creative' || isEmpty(before)) return
    if (!isDeepStrictEqual(contents(sent), contents(before))) return
    echoes.set(slot, sent)
    checker.whenSettled(() => echoes.get(slot) === sent && echoes.delete(slot))
  })
  // Any of these gives the server a reason of its own to change a slot.
  for (const kind of ['window_click', 'block_dig', 'block_place', 'use_item', 'chat_command'])
    checker.sent.on(kind, () => echoes.clear())

  checker.on('slot', (slot, item) => {
    if (!echoes.has(slot)) return
    // Values are not compared, since an animated skin changes its colour all the time.
    const kept = features(item)
    const lost = features(echoes.get(slot)).filter((feature) => !kept.includes(feature))
    if (lost.length > 0) checker.fail(ECHO, `slot ${slot} lost its ${lost.join(', ')}`)
  })
}

/** Without the `Damage:0` that a 1.20.1 client adds. */
function contents(item) {
  const data = item.nbtData ?? componentOf(item, 'custom_data')
  const tag = data ? nbt.simplify(data) : {}
  if (tag.Damage === 0) delete tag.Damage
  return { id: item.itemId, count: item.itemCount, tag, components: item.components ?? [] }
}

function features(item) {
  if (isEmpty(item)) return []
  const { id, count, tag, components } = contents(item)
  const types = components.map(({ type }) => type)
  return [`item ${id}`, `count of ${count}`, ...Object.keys(tag), ...types]
}

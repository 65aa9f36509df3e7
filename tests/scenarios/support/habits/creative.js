import { isDeepStrictEqual } from 'node:util'
import nbt from 'prismarine-nbt'
import { LEGACY } from '../versions.js'

/** Every slot of the player's own window but the crafting result. */
const SLOTS = Array.from({ length: 45 }, (_, index) => index + 1)

/** The creative inventory screen, which tells the server what each slot holds. */
export class CreativeInventory {
  #player
  #lastSent = new Map()

  constructor(player) {
    this.#player = player
  }

  /** Sends back every slot that has changed since the screen was last open, and returns them. */
  open() {
    const { client, bot } = this.#player
    const changed = []
    for (const slot of SLOTS) {
      const item = this.encode(bot.inventory.slots[slot])
      if (isDeepStrictEqual(item, this.#lastSent.get(slot) ?? this.encode(null))) continue
      this.#lastSent.set(slot, item)
      client.write('set_creative_slot', { slot, item })
      changed.push(slot)
    }
    return changed
  }

  /** One of mineflayer's items, or null, as the game would send it. */
  encode(item) {
    const { client } = this.#player
    return client.version === LEGACY ? withTag(item) : withComponents(item, client)
  }
}

function withTag(item) {
  if (!item) return { present: false }
  const undamaged = { Damage: nbt.int(0), ...item.nbt?.value }
  const nbtData = item.maxDurability ? nbt.comp(undamaged) : (item.nbt ?? undefined)
  return { present: true, itemId: item.type, itemCount: item.count, nbtData }
}

function withComponents(item, client) {
  if (!item) return { itemCount: 0 }
  const { components = [], removedComponents = [] } = item
  const lengthPrefixed = (component) => {
    const bytes = client.serializer.proto.createPacketBuffer('SlotComponent', component)
    // The first byte is the component's type.
    return { type: component.type, data: bytes.subarray(1) }
  }
  return {
    itemId: item.type,
    itemCount: item.count,
    addedComponentCount: components.length,
    removedComponentCount: removedComponents.length,
    components: components.map(lengthPrefixed),
    removeComponents: removedComponents,
  }
}

import protocol from 'minecraft-protocol'

const SLOTS = 'a slot packet names the open window or window 0, and a slot that it has'
const IDS = 'every id exists'

const INVENTORY_SLOTS = 46
/** The part of the inventory that ends every other window: from slot 9, 36 slots. */
const [SHARED_START, SHARED_SLOTS] = [9, 36]
const [HOTBAR_START, OFF_HAND] = [36, 45]

/** At 1.20.1, these two ids stand for the cursor and for the inventory by its own numbering. */
const LEGACY_WINDOWS = [-1, -2]

/** Each menu's own slots, by id. A lectern shows no inventory, and is not told apart here. */
const CHESTS_AND_DISPENSER = [9, 18, 27, 36, 45, 54, 9]
const CRAFTER = 10
const WORKSTATIONS = [3, 1, 3, 5, 10, 2, 3, 3, 5, 1, 4, 3, 27, 4, 3, 3, 2]

/**
 * Returns the `inventory`, by the slots of window 0, and `held(hand)`.
 * Emits `slot` on the checker when the server sets one, and `held` when the held item may differ.
 */
export function watchWindows(checker) {
  const { received, sent } = checker
  const menus = [...CHESTS_AND_DISPENSER, ...(checker.isLegacy ? [] : [CRAFTER]), ...WORKSTATIONS]
  const inventory = []
  let selected = 0
  let open

  received.on('open_window', ({ windowId, inventoryType }) => {
    if (!menus[inventoryType]) return checker.fail(IDS, `menu ${inventoryType}`)
    open = { id: windowId, ownSlots: menus[inventoryType] }
  })
  received.on('close_window', () => (open = undefined))
  sent.on('close_window', ({ windowId }) => {
    // Until the server has heard of it, it is right to go on sending this window's slots.
    const closed = open
    if (closed?.id === windowId) checker.whenSettled(() => open === closed && (open = undefined))
  })
  for (const kind of ['login', 'respawn']) {
    received.on(kind, () => {
      open = undefined
      inventory.length = 0
    })
  }

  const set = (windowId, slot, item) => {
    if (windowId !== 0 && windowId !== open?.id)
      return checker.fail(SLOTS, `window ${windowId} is not open`)
    const size = windowId === 0 ? INVENTORY_SLOTS : open.ownSlots + SHARED_SLOTS
    if (slot < 0 || slot >= size) return checker.fail(SLOTS, `window ${windowId} has no ${slot}`)
    if (windowId !== 0 && slot < open.ownSlots) return
    const own = windowId === 0 ? slot : slot - open.ownSlots + SHARED_START
    inventory[own] = item
    checker.emit('slot', own, item)
  }
  received.on('window_items', ({ windowId, items }) => {
    items.forEach((item, slot) => set(windowId, slot, item))
    checker.emit('held')
  })
  received.on('set_slot', ({ windowId, slot, item }) => {
    if (!(checker.isLegacy && LEGACY_WINDOWS.includes(windowId))) set(windowId, slot, item)
    checker.emit('held')
  })
  sent.on('set_creative_slot', ({ slot, item }) => {
    if (slot < 1 || slot >= INVENTORY_SLOTS) return
    const stack = decodeComponents(checker, item)
    checker.emit('creative', slot, stack, inventory[slot])
    inventory[slot] = stack
    checker.emit('held')
  })

  const select = (index) => {
    if (index >= 0 && index < 9) selected = index
    checker.emit('held')
  }
  received.on('held_item_slot', ({ slot }) => select(slot))
  sent.on('held_item_slot', ({ slotId }) => select(slotId))

  const isOffHand = (hand) => hand === 1 || hand === 'off_hand'
  const held = (hand) => inventory[isOffHand(hand) ? OFF_HAND : HOTBAR_START + selected]
  return { inventory, held }
}

/** A client sends each component's data as bytes. One that cannot be read is left out. */
function decodeComponents(checker, item) {
  if (!item.components) return item
  const { proto } = protocol.createDeserializer({ state: 'play', version: checker.version })
  const decode = ({ type, data }) => {
    try {
      const id = proto.createPacketBuffer('SlotComponentType', type)
      return [proto.parsePacketBuffer('SlotComponent', Buffer.concat([id, data])).data]
    } catch {
      return []
    }
  }
  return { ...item, components: item.components.flatMap(decode) }
}

// Where items and text are found in the packets that a client receives.

const valuesOf = (metadata, ...types) =>
  metadata.filter(({ type }) => types.includes(type)).map(({ value }) => value)

const ITEMS = {
  window_items: (packet) => [...packet.items, packet.carriedItem],
  set_slot: (packet) => [packet.item],
  set_cursor_item: (packet) => [packet.contents],
  set_player_inventory: (packet) => [packet.contents],
  entity_equipment: (packet) => packet.equipments.map(({ item }) => item),
  entity_metadata: (packet) => valuesOf(packet.metadata, 'item_stack'),
}

const TEXTS = {
  action_bar: (packet) => [packet.text],
  boss_bar: (packet) => [packet.title],
  death_combat_event: (packet) => [packet.message],
  disconnect: (packet) => [packet.reason],
  entity_metadata: (packet) => valuesOf(packet.metadata, 'component', 'optional_component'),
  kick_disconnect: (packet) => [packet.reason],
  open_window: (packet) => [packet.windowTitle],
  player_info: (packet) => packet.data.map(({ displayName }) => displayName),
  playerlist_header: (packet) => [packet.header, packet.footer],
  scoreboard_objective: (packet) => [packet.displayText],
  scoreboard_score: (packet) => [packet.display_name],
  set_title_subtitle: (packet) => [packet.text],
  set_title_text: (packet) => [packet.text],
  system_chat: (packet) => [packet.content],
  tab_complete: (packet) => packet.matches.map(({ tooltip }) => tooltip),
  teams: (packet) => [packet.name, packet.prefix, packet.suffix],
}

export const isEmpty = (item) => !item?.itemCount

export const componentOf = (item, type) => item?.components?.find((it) => it.type === type)?.data

export function itemsIn(name, packet) {
  return (ITEMS[name]?.(packet) ?? []).filter((item) => !isEmpty(item))
}

/** Each is JSON at 1.20.1 and during login, and NBT otherwise. */
export function textsIn(name, packet) {
  const ofItem = (item) => [componentOf(item, 'custom_name'), ...(componentOf(item, 'lore') ?? [])]
  const texts = [...(TEXTS[name]?.(packet) ?? []), ...itemsIn(name, packet).flatMap(ofItem)]
  return texts.filter((text) => text !== undefined)
}

/** The NBT of each block entity in a packet. */
export function blockEntitiesIn(name, packet) {
  if (name === 'map_chunk') return packet.blockEntities.flatMap(({ nbtData }) => nbtData ?? [])
  return name === 'tile_entity_data' && packet.nbtData ? [packet.nbtData] : []
}

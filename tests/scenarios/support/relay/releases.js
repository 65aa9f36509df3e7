import fs from 'node:fs'
import minecraftData from 'minecraft-data'
import { demand } from './breach.js'

/** The release that mineflayer speaks. */
export const BASE = '26.1'

const PROTOCOLS = { 26.1: 775, 26.2: 776, 26.3: 777 }
const TABLES = new URL('../../../../crates/protocol/tables/', import.meta.url)

/** 26.2 took the bed out of the list of block entities. */
const BED_ID = 25

const releases = new Map()

/** A release's name, its protocol number, and `ids`: an `IdList` for each kind of thing. */
export function release(name) {
  const protocol = PROTOCOLS[name]
  if (!protocol) throw new Error(`the relay does not speak ${name}`)
  if (!releases.has(name)) {
    const names = name === BASE ? baseNames() : tableNames(protocol)
    const lists = Object.entries(names).map(([kind, all]) => [kind, new IdList(name, kind, all)])
    releases.set(name, { name, protocol, ids: Object.fromEntries(lists) })
  }
  return releases.get(name)
}

/** The names of one kind of thing in one release. A name's position is its id. */
export class IdList {
  #ids

  constructor(releaseName, kind, names) {
    this.releaseName = releaseName
    this.kind = kind
    this.names = names
    this.#ids = new Map(names.map((name, id) => [name, id]))
  }

  has(name) {
    return this.#ids.has(name)
  }

  name(id) {
    demand(id in this.names, `${this.releaseName} has no ${this.kind} with the id ${id}`)
    return this.names[id]
  }

  id(name) {
    demand(this.has(name), `${this.releaseName} has no ${this.kind} named ${name}`)
    return this.#ids.get(name)
  }
}

export const withoutNamespace = (name) => name.replace(/^minecraft:/, '')

/** A block keeps the order of its states in all three releases, so `wheat#7` names one in each. */
function stateNames(blocks, counts) {
  return blocks.flatMap((block, id) =>
    Array.from({ length: counts[id] }, (_, index) => `${block}#${index}`),
  )
}

function tableNames(protocol) {
  const { ids, state_counts } = JSON.parse(fs.readFileSync(new URL(`${protocol}.json`, TABLES)))
  return { ...ids, block_state: stateNames(ids.block, state_counts) }
}

/** From minecraft-data, which lacks menus, fluids and block entities. */
function baseNames() {
  const data = minecraftData(BASE)
  const { types } = data.protocol
  const names = (things) => things.map((thing) => thing.name)
  const mapped = ([, { mappings }]) => Object.values(mappings)
  const stateCounts = data.blocksArray.map((block) => block.maxStateId - block.minStateId + 1)
  const next = release('26.2').ids
  return {
    block: names(data.blocksArray),
    block_state: stateNames(names(data.blocksArray), stateCounts),
    item: names(data.itemsArray),
    entity_type: names(data.entitiesArray),
    particle_type: names(data.particlesArray),
    attribute: data.attributesArray.map(({ resource }) => withoutNamespace(resource)),
    data_component_type: mapped(types.SlotComponentType),
    entity_data_type: mapped(types.entityMetadataEntry[1][1].type),
    // 26.2 only renamed one of these.
    command_argument_type: next.command_argument_type.names,
    menu: next.menu.names,
    fluid: next.fluid.names,
    block_entity_type: next.block_entity_type.names
      .filter((name) => name !== 'potent_sulfur')
      .toSpliced(BED_ID, 0, 'bed'),
  }
}

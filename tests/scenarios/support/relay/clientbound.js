import { Breach, demand } from './breach.js'
import { Reader } from './bytes.js'
import { codec } from './codec.js'
import { FROM_26_2, FROM_26_3 } from './downgrades.js'
import { checkItems } from './items.js'
import { Registries } from './registries.js'
import { BASE, release } from './releases.js'

const DOWNGRADES = { 26.2: FROM_26_2, 26.3: { ...FROM_26_2, ...FROM_26_3 } }

/** The server sends none of these. They have changed, or hold ids that the relay does not map. */
const UNREAD = `
  add_transient_block advancements craft_recipe_response declare_recipes explosion map
  player_chat post_effects recipe_book_add statistics trade_list`
  .trim()
  .split(/\s+/)

const NEXT_STATE = {
  success: 'configuration',
  finish_configuration: 'play',
  start_configuration: 'configuration',
}

/** Reads one connection's packets from the server, and turns them into those of 26.1. */
export class Clientbound {
  state = 'login'
  /** The dimension type that the player is in. */
  dimension
  /** The type of each entity that the client knows, by its id. */
  entities = new Map()
  #observe

  /** `observe` is called with the name and the values of each packet that passes. */
  constructor(spoken, observe = () => {}) {
    this.release = spoken
    this.registries = new Registries(spoken)
    this.#observe = observe
  }

  /** Returns the packet for 26.1, or nothing if it has none. Throws a `Breach` if it is wrong. */
  translate(packet) {
    const reader = new Reader(packet)
    const name = codec(this.release, this.state, 'toClient').ids.name(reader.varint())
    try {
      return this.#translateBody(name, reader.rest())
    } catch (cause) {
      throw new Breach(`the packet ${name} is wrong: ${cause.message}`, { cause })
    }
  }

  #translateBody(name, body) {
    demand(!UNREAD.includes(name), 'the relay does not know its layout')
    const data = codec(this.release, this.state, 'toClient').decode(name, body)
    checkItems(name, data, this.registries)
    const downgrade = DOWNGRADES[this.release.name][name]
    const older = downgrade ? downgrade(data, this) : data
    const encoder = codec(release(BASE), this.state, 'toClient')
    const translated = older && encoder.encode(older.packetName ?? name, older)
    this.state = NEXT_STATE[name] ?? this.state
    this.#observe(name, data)
    return translated
  }
}

import { Reader } from './bytes.js'
import { codec } from './codec.js'
import { BASE, release } from './releases.js'
import { TO_26_2, TO_26_3 } from './upgrades.js'

const UPGRADES = { 26.2: TO_26_2, 26.3: { ...TO_26_2, ...TO_26_3 } }

const NEXT_STATE = {
  set_protocol: 'login',
  login_acknowledged: 'configuration',
  finish_configuration: 'play',
  configuration_acknowledged: 'configuration',
}

/** Turns one connection's packets from mineflayer into those of a newer release. */
export class Serverbound {
  state = 'handshaking'
  /** Where the player last said that they were. */
  place = { x: 0, y: 0, z: 0, yaw: 0, pitch: 0 }
  /** The `position` packets that have not been confirmed, by their teleport id. */
  teleports = new Map()
  /** The name of the packet before the one being translated. */
  previous

  constructor(spoken) {
    this.release = spoken
  }

  expectConfirmation(teleport) {
    this.teleports.set(teleport.teleportId, teleport)
  }

  /** Returns the packet that the game would send, or nothing if it would send none. */
  translate(packet) {
    const decoder = codec(release(BASE), this.state, 'toServer')
    const reader = new Reader(packet)
    const name = decoder.ids.names[reader.varint()]
    if (!name) return packet
    const translated = this.#translateBody(name, reader.rest(), decoder)
    this.state = NEXT_STATE[name] ?? this.state
    this.previous = name
    return translated
  }

  #translateBody(name, body, decoder) {
    const encoder = codec(this.release, this.state, 'toServer')
    const upgrade = UPGRADES[this.release.name][name]
    const data = upgrade && wellFormed(() => decoder.decode(name, body))
    // A test may send nonsense on purpose, and it is the server that should refuse it.
    if (!data) return encoder.ids.has(name) ? encoder.withId(name, body) : undefined
    const newer = upgrade(data, this)
    return newer && encoder.encode(newer.packetName ?? name, newer)
  }
}

function wellFormed(decode) {
  try {
    return decode()
  } catch {
    return undefined
  }
}

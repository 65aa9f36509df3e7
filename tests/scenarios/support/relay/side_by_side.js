import { NO_KIT, Server } from '../server.js'
import { until } from '../wait.js'
import { BASE } from './releases.js'

export const RELAYED_VERSIONS = ['26.2', '26.3']

/** A relayed player, `newer`, and beside them a 26.1 player, `older`, who needs no relay. */
export async function sideBySide(test, version, files = {}) {
  const server = await Server.start(test, { ...NO_KIT, ...files })
  const older = await server.join('Older', { version: BASE })
  const newer = server.connect('Newer', { version })
  const decoded = new Decoded(newer.client)
  await newer.ready()
  const sync = async () => {
    for (const player of [newer, older]) await player.sync()
  }
  return { server, newer, older, decoded, sync }
}

/** The packets of a relayed client, as its own release lays them out. */
export class Decoded {
  #client
  #packets = []

  constructor(client) {
    this.#client = client
    client.on('decoded', (name, data) => this.#packets.push({ name, data }))
  }

  all(kind) {
    return this.#packets.filter(({ name }) => name === kind).map(({ data }) => data)
  }

  /** Waits for a packet of one kind that passes `check`, which may have come already. */
  find(kind, check = () => true) {
    const describe = () => `${kind} where ${check}`
    return until(this.#client, 'decoded', () => this.all(kind).find(check), describe)
  }
}

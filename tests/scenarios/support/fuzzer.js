import { bareClient } from './bare_client.js'
import { until } from './wait.js'

/** Sends raw packets, and logs in again whenever the server ends the connection for one. */
export class Fuzzer {
  logins = 0
  #client
  #completions = 0

  constructor(server, name, version) {
    this.server = server
    this.name = name
    this.version = version
  }

  /** Resolves once the server has either got past the packet or hung up. */
  async send(packet) {
    if (!this.#client || this.#client.isOver) await this.#logIn()
    const client = this.#client
    const transactionId = ++this.#completions
    client.writeRaw(packet)
    client.write('tab_complete', { transactionId, text: '/help' })
    await until(client, 'news', () => client.isOver || client.completed === transactionId)
  }

  async #logIn() {
    const client = bareClient(this.server.port, this.name, this.version)
    const note = (facts) => Object.assign(client, facts).emit('news')
    this.#client = client
    this.logins++
    this.server.watch(client.checker)
    client.on('tab_complete', ({ transactionId }) => note({ completed: transactionId }))
    client.on('end', () => note({ isOver: true }))
    client.on('position', ({ teleportId }) => {
      client.write('teleport_confirm', { teleportId })
      note({ isPlaced: true })
    })
    await until(client, 'news', () => client.isPlaced)
    // Random bytes can be a well-formed dig or click, which no honest client would have sent.
    client.checker.expectEnd()
  }
}

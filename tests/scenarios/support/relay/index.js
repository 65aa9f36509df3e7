// Lets mineflayer, which stops at 26.1, play as a 26.2 or 26.3 client.
//
// The relay sits in the test's process, between mineflayer and the socket. It shares no code with
// the server, so that it is a second reading of those releases' protocols.
//
// - A packet from the server is decoded strictly, by the layout of the release. The client emits
//   it as 'decoded', with names in place of ids, and then receives the 26.1 packet for it.
// - A packet from mineflayer is sent as the game of that release would send it.
// - At the first packet that is wrong, the client emits an 'error' with `isBreach`, and disconnects.
import net from 'node:net'
import { Connection } from './connection.js'
import { BASE, release } from './releases.js'

/** The options that make mineflayer join as `version`, which is '26.2' or '26.3'. */
export function relayed(version) {
  const spoken = release(version)
  return {
    version: BASE,
    // minecraft-protocol calls this as a method of the options that it was given.
    connect(client) {
      const socket = net.connect({ host: this.host, port: this.port, noDelay: true })
      client.setSocket(new Connection(spoken, socket, client))
    },
  }
}

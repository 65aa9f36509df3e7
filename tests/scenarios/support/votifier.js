// A server list's side of Votifier, in both versions.
import crypto from 'node:crypto'
import { once } from 'node:events'
import net from 'node:net'

export const TOKEN = 'sesame'
export const VOTIFIER = `votifier: {enabled: true, bind: "127.0.0.1:0", token: ${TOKEN}}`

/** A connection that has been greeted. `ended` gives all that the server says after that. */
export async function connect(server) {
  const line = server.lines.findLast((it) => it.includes('Votifier is at'))
  const socket = net.connect(Number(line.split(':').at(-1)), '127.0.0.1')
  const challenge = String(await once(socket, 'data'))
    .trim()
    .split(' ')[2]
  let answer = ''
  socket.on('data', (bytes) => (answer += bytes)).on('error', () => {})
  const ended = new Promise((resolve) => socket.on('close', () => resolve(answer)))
  return { socket, challenge, ended }
}

/** Gives the server's answer. `changes` are laid over the payload. */
export async function voteV2(server, username, timestamp, { token = TOKEN, ...changes } = {}) {
  const { socket, challenge, ended } = await connect(server)
  const vote = { serviceName: 'list', username, address: '', timestamp, challenge, ...changes }
  const payload = JSON.stringify(vote)
  const signature = crypto.createHmac('sha256', token).update(payload).digest('base64')
  const message = Buffer.from(JSON.stringify({ payload, signature }))
  const header = Buffer.from([0x73, 0x3a, message.length >> 8, message.length & 255])
  socket.write(Buffer.concat([header, message]))
  return JSON.parse((await ended) || '{}')
}

export async function voteV1(server, username, timestamp) {
  const { socket, ended } = await connect(server)
  const der = Buffer.from(server.read('votifier/public.key'), 'base64')
  const key = crypto.createPublicKey({ key: der, format: 'der', type: 'spki' })
  const vote = Buffer.from(`VOTE\nlist\n${username}\n127.0.0.1\n${timestamp}\n`)
  socket.write(crypto.publicEncrypt({ key, padding: crypto.constants.RSA_PKCS1_PADDING }, vote))
  await ended
}

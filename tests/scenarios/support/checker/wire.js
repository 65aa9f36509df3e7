// Reads every frame for itself, since minecraft-protocol skips what it cannot read.
import zlib from 'node:zlib'
import protocol from 'minecraft-protocol'
import { Reader } from './reader.js'

const WHOLE = 'a packet is known, and has no spare bytes'
const SIZE = 'a packet keeps to the size limits'
const THRESHOLD = 'a packet is compressed exactly when it reaches the threshold'

const MAX_FRAME = 2 ** 21 - 1
const MAX_INFLATED = 2 ** 23

/** Takes frames after decryption and before encryption, and emits their packets. */
export function tapWire(checker, client) {
  const inbound = new Direction(checker, 'the server', false)
  const outbound = new Direction(checker, 'the test client', true)
  followStates(checker, inbound, outbound)

  const { splitter, framer } = client
  const push = splitter.push.bind(splitter)
  splitter.push = (frame) => {
    if (frame && checker.isReading) receive(checker, inbound, frame)
    return push(frame)
  }
  const write = framer.write.bind(framer)
  framer.write = (frame, ...rest) => {
    if (checker.isReading) send(checker, outbound, frame)
    return write(frame, ...rest)
  }
}

function followStates(checker, inbound, outbound) {
  const { received, sent } = checker
  const afterLogin = checker.isLegacy ? 'play' : 'configuration'
  const enter = (state) => (checker.state = inbound.state = state)
  sent.on('set_protocol', ({ nextState }) => {
    outbound.state = enter(nextState === 1 ? 'status' : 'login')
  })
  received.on('compress', ({ threshold }) => (inbound.threshold = outbound.threshold = threshold))
  received.on('success', () => {
    enter(afterLogin)
    if (checker.isLegacy) outbound.state = afterLogin
  })
  sent.on('login_acknowledged', () => (outbound.state = afterLogin))
  received.on('finish_configuration', () => enter('play'))
  sent.on('finish_configuration', () => (outbound.state = 'play'))
}

function receive(checker, inbound, frame) {
  if (frame.length > MAX_FRAME) return checker.fail(SIZE, `a frame has ${frame.length} bytes`)
  let packet
  try {
    packet = inbound.read(frame)
  } catch (error) {
    return checker.fail(WHOLE, `${error.message}, in ${frame.toString('hex', 0, 200)}`)
  }
  if (packet.body.length > MAX_INFLATED)
    return checker.fail(SIZE, `${packet.name} has ${packet.body.length} bytes`)
  emit(checker.received, packet)
}

function send(checker, outbound, frame) {
  let packet
  try {
    packet = outbound.read(frame)
  } catch {
    // Tests send malformed packets on purpose, and the server then owes them nothing.
    return checker.expectEnd()
  }
  emit(checker.sent, packet)
}

function emit(emitter, { name, data, body }) {
  emitter.emit('packet', name, data, body)
  emitter.emit(name, data, body)
}

class Direction {
  state = 'handshaking'
  threshold = -1
  #parsers = {}

  constructor(checker, sender, isServer) {
    this.checker = checker
    this.sender = sender
    this.isServer = isServer
  }

  read(frame) {
    const body = this.threshold < 0 ? frame : this.#inflate(frame)
    const { state, isServer } = this
    const { version } = this.checker
    this.#parsers[state] ??= protocol.createDeserializer({ state, isServer, version })
    // A copy, since reading a list of equipment changes its bytes.
    const { data, metadata } = this.#parsers[state].parsePacketBuffer(Buffer.from(body))
    if (typeof data.name !== 'string') throw new Error(`no ${state} packet has the id ${data.name}`)
    const spare = body.length - metadata.size
    if (spare !== 0) throw new Error(`${data.name} has ${spare} spare byte(s)`)
    return { name: data.name, data: data.params, body }
  }

  #inflate(frame) {
    const reader = new Reader(frame)
    const declared = reader.varInt()
    const rest = reader.bytes(reader.remaining)
    const body = declared === 0 ? rest : zlib.inflateSync(rest)
    if (declared !== 0 && declared !== body.length)
      throw new Error(`${body.length} inflated bytes were declared as ${declared}`)
    const isCompressed = declared !== 0
    if (isCompressed !== body.length >= this.threshold) {
      const how = isCompressed ? 'compressed' : 'uncompressed'
      const detail = `${this.sender} sent ${body.length} bytes ${how}`
      this.checker.fail(THRESHOLD, `${detail}, with a threshold of ${this.threshold}`)
    }
    return body
  }
}

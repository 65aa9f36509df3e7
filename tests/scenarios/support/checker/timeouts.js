import { words } from '../text.js'

const KEEP_ALIVE = 'a keep-alive may take 15 s to answer'
const LOGIN = 'a login may take 30 s'
const SILENCE = 'the server is never silent for 30 s'

/** Each is a second short, since the server's clock started before the client's. */
const ANSWER_MS = 14_000
const LOGIN_MS = 29_000

const SILENCE_MS = 30_000

/** A connection that ends sooner than this into a wait did not end because of the wait. */
const LEAST_WAIT_MS = 3_000

export function watchTimeouts(checker, client) {
  const { received, sent, now } = checker
  let heardAt = now()
  let loginAt
  const unanswered = new Map()

  received.on('packet', () => (heardAt = now()))
  sent.on('login_start', () => (loginAt = now()))
  received.on('success', () => (loginAt = undefined))
  received.on('keep_alive', ({ keepAliveId }) => unanswered.set(String(keepAliveId), now()))
  sent.on('keep_alive', ({ keepAliveId }) => unanswered.delete(String(keepAliveId)))

  checker.on('tick', () => {
    const isListening = client.socket && !client.socket.isPaused()
    if (!isListening) heardAt = now()
    if (now() - heardAt > SILENCE_MS) checker.fail(SILENCE, 'the game would have left')
  })

  checker.on('close', (reason) => {
    if (reason && !/timed? ?out/i.test(words(reason))) return
    const judge = (rule, since, allowedMs) => {
      const waitedMs = Math.round(now() - since)
      if (waitedMs >= LEAST_WAIT_MS && waitedMs < allowedMs)
        checker.fail(rule, `the connection was closed after ${waitedMs} ms`)
    }
    if (loginAt !== undefined) judge(LOGIN, loginAt, LOGIN_MS)
    if (unanswered.size > 0) judge(KEEP_ALIVE, Math.min(...unanswered.values()), ANSWER_MS)
  })
}

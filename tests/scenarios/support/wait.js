/** Longer than a takeover. */
const PATIENCE_MS = 45_000

/** How to reject each wait that is pending. */
const pending = new Set()
let failure

/** Rejects every wait, pending or yet to begin, until `resumeWaits`. */
export function failWaits(error) {
  failure ??= error
  for (const reject of [...pending]) reject(failure)
}

export function resumeWaits() {
  failure = undefined
}

/** Resolves with the first truthy result of `check`, which runs now and after each `event`. */
export function until(emitter, event, check, describe = () => check.toString()) {
  const site = new Error()
  return new Promise((resolve, reject) => {
    if (failure) return reject(failure)
    const finish = (settle, value) => {
      clearTimeout(timer)
      emitter.off(event, later)
      pending.delete(fail)
      settle(value)
    }
    const fail = (error) => finish(reject, error)
    const look = () => {
      try {
        const result = check()
        if (result) finish(resolve, result)
      } catch (error) {
        fail(error)
      }
    }
    // After the event's other listeners, which are the ones that update what `check` reads.
    const later = () => queueMicrotask(look)
    const timer = setTimeout(() => {
      fail(new Error(`timed out waiting for ${describe()}`, { cause: site }))
    }, PATIENCE_MS)
    pending.add(fail)
    emitter.on(event, later)
    look()
  })
}

/** Waits for a line that matches `pattern` to be added to `lines` from now on. */
export function nextLine(emitter, event, lines, pattern) {
  const from = lines.length
  const find = () => lines.slice(from).find((line) => pattern.test(line))
  return until(emitter, event, find, () => `${pattern} after:\n${lines.slice(-15).join('\n')}`)
}

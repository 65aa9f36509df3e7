// Reading what is stored through the console, which answers for absent players too.
import assert from 'node:assert/strict'

/** `expected` has the value of each placeholder, by its name without the percent signs. */
export async function assertPlaceholders(server, name, expected) {
  const found = {}
  for (const key of Object.keys(expected)) found[key] = await server.papi(name, `%${key}%`)
  assert.deepEqual(found, expected)
}

/** Asks once a tick, until the server has done work that it does by itself after a start. */
export async function comesTo(server, name, text, expected) {
  for (let asked = 0; asked < 200; asked++) {
    if ((await server.papi(name, text)) === expected) return
  }
  assert.equal(await server.papi(name, text), expected)
}

/** Runs a command, and resolves with all that the console shows up to the line `last`. */
export async function printed(server, command, last) {
  const from = server.lines.length
  await server.run(command, last)
  await server.papi('--null', '')
  return server.lines.slice(from).join('\n')
}

/** The rows of a history, newest first, without their dates. */
export async function historyRows(server, command) {
  const text = await printed(server, command, /movement\(s\)/)
  return [...text.matchAll(/^2025-\d\d-\d\d [\d:]+ (.*)/gm)].map(([, row]) => row)
}

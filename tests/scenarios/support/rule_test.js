import assert from 'node:assert/strict'
import test from 'node:test'
import { MockServer } from './mock_server.js'

export const OLD = ['1.20.1']
export const NEWER = ['1.21.11', '26.1']
export const ALL = [...OLD, ...NEWER]

/**
 * Runs `script(mock, isFaulty)` twice at each version. The honest run must pass the checker, and
 * the faulty one must be stopped with a message that matches `breach`.
 */
export function catchesFromTheStart(fault, breach, versions, script) {
  for (const version of versions) {
    test(`the checker catches ${fault}, at ${version}`, async (t) => {
      const verdict = async (isFaulty) => {
        const mock = await MockServer.start(t, version)
        await script(mock, isFaulty)
        await mock.settle()
        return mock.checker.breach
      }
      assert.ifError(await verdict(false))
      assert.match((await verdict(true))?.message ?? 'no breach', breach)
    })
  }
}

/** The same, for a script that begins with the player in the world. */
export function catches(fault, breach, versions, script) {
  catchesFromTheStart(fault, breach, versions, async (mock, isFaulty) => {
    await mock.play()
    await script(mock, isFaulty)
  })
}

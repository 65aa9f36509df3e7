import { spawn } from 'node:child_process'
import { once } from 'node:events'
import readline from 'node:readline'
import { fileURLToPath } from 'node:url'

const SCRIPT = fileURLToPath(new URL('../../../scripts/postgres', import.meta.url))

/** An empty PostgreSQL that lasts for one test. `order` takes `stop` or `start`. */
export async function startPostgres(test) {
  const script = spawn(SCRIPT, { stdio: ['pipe', 'pipe', 'inherit'] })
  const lines = readline.createInterface({ input: script.stdout })[Symbol.asyncIterator]()
  test.after(() => script.stdin.end() && once(script, 'close'))
  const url = (await lines.next()).value
  const order = (word) => {
    script.stdin.write(`${word}\n`)
    return lines.next()
  }
  return { url, order, flags: ['--offline', '--database', url] }
}

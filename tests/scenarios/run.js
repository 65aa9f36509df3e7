// Runs the scenarios at each version: node run.js [--all]
// With --all, every scenario runs at every version, and not only the main ones at some.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { fileURLToPath } from 'node:url'

const FOLDER = fileURLToPath(new URL('.', import.meta.url))

/** These choose their own versions, or have no client. */
const RUN_ONCE =
  /^(authentication|checker|dashboard_pages|examples|guides|process|protocol|relay|schemas|today|upgrade|versions|votes)/

/** Between them, these use most kinds of packet. */
const MAIN = /^(clicks|commands|setup|skins|verbs|world)\./

const files = fs.readdirSync(FOLDER).filter((name) => name.endsWith('.test.js'))
const scenarios = files.filter((name) => !RUN_ONCE.test(name))
const chosen = scenarios.filter((name) => process.argv.includes('--all') || MAIN.test(name))

const RUNS = {
  '1.20.1': files,
  26.1: scenarios,
  '1.21.11': chosen,
  26.2: chosen,
  26.3: chosen,
}

const results = []
for (const [version, names] of Object.entries(RUNS)) {
  console.log(`\n${names.length} files, with clients of ${version}\n`)
  const began = performance.now()
  // A scenario spends much of its time waiting for ticks, so two cores can run three.
  const flags = ['--test', '--test-concurrency=3', '--test-reporter=spec']
  const { status } = spawnSync(process.execPath, [...flags, ...names], {
    cwd: FOLDER,
    env: { ...process.env, RUNGSTONE_CLIENT: version },
    stdio: 'inherit',
  })
  const seconds = Math.round((performance.now() - began) / 1000)
  results.push(`${version} ${status === 0 ? 'passed' : 'FAILED'} in ${seconds} s`)
  if (status !== 0) process.exitCode = 1
}
console.log(`\n${results.join('\n')}`)

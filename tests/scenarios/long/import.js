// Times the import of many generated players: node long/import.js
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { gzipSync } from 'node:zlib'
import { BINARY } from '../support/server.js'

const PLAYERS = Number(process.env.PLAYERS ?? 100_000)
const MEASURE = `
import resource, subprocess, sys, time
began = time.time()
subprocess.run(sys.argv[1:], check=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(f"{time.time() - began:.1f} s, {peak // 1024} MiB")`

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'rungstone-'))
const old = (name) => path.join(folder, 'old', name)
for (const name of ['plugins/Essentials/userdata', 'plugins/LuckPerms', 'world/stats']) {
  fs.mkdirSync(old(name), { recursive: true })
}

const users = {}
let cents = 0
for (let n = 0; n < PLAYERS; n++) {
  const uuid = `${((n * 2654435761) % 2 ** 32).toString(16).padStart(8, '0')}-0000-4000-8000-${1e11 + n}`
  const own = (n * 7919) % 10_000_000
  cents += own
  const home = `{world: world, x: ${n % 999}.5, y: 64.0, z: 7.5, yaw: 1.5, pitch: 0.0}`
  const user = `lastAccountName: Player${n}\nmoney: '${(own / 100).toFixed(2)}987'
homes:\n  home: ${home}\n  farm: ${home}\ntimestamps:\n  kits: {tools: 1600000000000}\n`
  fs.writeFileSync(old(`plugins/Essentials/userdata/${uuid}.yml`), user)
  const stats = { stats: { 'minecraft:custom': { 'minecraft:play_time': n } } }
  fs.writeFileSync(old(`world/stats/${uuid}.json`), JSON.stringify(stats))
  users[uuid] = { username: `Player${n}`, nodes: [{ key: 'group.vip', value: true }] }
}
const groups = { default: { nodes: [] }, vip: { nodes: [] } }
fs.writeFileSync(old('plugins/LuckPerms/all.json.gz'), gzipSync(JSON.stringify({ groups, users })))

const words = ['import', 'server', old(''), '--dir', path.join(folder, 'new')]
const report = execFileSync('python3', ['-c', MEASURE, BINARY, ...words], { encoding: 'utf8' })
fs.rmSync(folder, { recursive: true })
console.log(report)
assert.equal(Number(/now: (.*)/.exec(report)[1].replace(/\D/g, '')), cents)

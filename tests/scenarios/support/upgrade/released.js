import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

const RELEASED = fileURLToPath(new URL('../../../released', import.meta.url))

// Node 20 has no SQLite of its own.
const LOAD_DUMP = `
import sqlite3, sys
database = sqlite3.connect(sys.argv[1])
database.executescript(sys.stdin.buffer.read().decode())
database.close()`

/** A server folder and its database as a released version left them, for `Server.start`. */
export function releasedFiles(version) {
  const root = path.join(RELEASED, String(version))
  const files = { 'rungstone.db': loadDump(path.join(root, 'database.sql')) }
  const folder = path.join(root, 'folder')
  for (const name of fs.readdirSync(folder, { recursive: true })) {
    const file = path.join(folder, name)
    if (fs.statSync(file).isFile()) files[name] = fs.readFileSync(file)
  }
  return files
}

function loadDump(dump) {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'rungstone-'))
  const file = path.join(dir, 'rungstone.db')
  try {
    execFileSync('python3', ['-c', LOAD_DUMP, file], { input: fs.readFileSync(dump) })
    return fs.readFileSync(file)
  } finally {
    fs.rmSync(dir, { recursive: true })
  }
}

/** Changes one of the owner's files in the server's copy of the folder. */
export function edit(server, name, from, to) {
  const text = server.read(name)
  assert.ok(text.includes(from), `${name} has no ${from}`)
  server.write({ [name]: text.replace(from, to) })
}

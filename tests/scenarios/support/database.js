import { execFile } from 'node:child_process'
import path from 'node:path'
import { promisify } from 'node:util'

const RUN = `
import json, sqlite3, sys
with sqlite3.connect(sys.argv[1], timeout=20) as database:
    print(json.dumps(database.execute(sys.argv[2]).fetchall()))`

/** Runs one statement on a server's SQLite file, as an owner's tool would, and gives its rows. */
export async function sql(server, statement) {
  const file = path.join(server.dir, 'rungstone.db')
  return JSON.parse((await promisify(execFile)('python3', ['-c', RUN, file, statement])).stdout)
}

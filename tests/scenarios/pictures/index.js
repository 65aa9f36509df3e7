// Draws docs/pictures/ from what a client is sent by a running server: npm run pictures
import fs from 'node:fs'
import { NEW_FOLDER, Server } from '../support/server.js'
import { SCENES } from './scenes.js'

const FOLDER = new URL('../../../docs/pictures/', import.meta.url)

/** Each scene has a new server, so that no picture depends on the ones before it. */
async function play(scene) {
  let stop
  const server = await Server.start({ after: (finish) => (stop = finish) }, NEW_FOLDER)
  try {
    return await scene(server)
  } finally {
    await stop()
  }
}

for (const [name, scene] of Object.entries(SCENES)) {
  const picture = await play(scene)
  fs.writeFileSync(new URL(`${name}.svg`, FOLDER), picture)
  console.log(`${name}.svg: ${Math.ceil(picture.length / 1000)} KB`)
}

// What the players do for each picture. A scene resolves with its SVG.
import { filesOfGuide } from '../support/guides.js'
import { drawChatAndSidebar } from './chat.js'
import { drawMenu } from './menu.js'
import { drawPanel } from './panel.js'
import { drawVillage, hasVillage } from './village.js'

const PANELS = 'modules/leaderboards/panels.yml'
const SKINS = 'modules/armorskin/skins.yml'

export const SCENES = {
  village,
  ladder,
  'rank-up': rankUp,
  wardrobe,
  panel,
  'own-ladder': ownLadder,
  odds,
}

async function village(server) {
  const alex = await server.join('Alex', { viewDistance: 8 })
  await alex.until(() => hasVillage(alex))
  return drawVillage(alex)
}

async function ladder(server) {
  const alex = await server.join('Alex')
  await server.run('rankupadmin set Alex grower')
  await server.run('eco give Alex 7500')
  await server.run('give Alex coal 5')
  await alex.has('coal', 5)
  await alex.open('/rankup')
  return drawMenu(alex, await alex.button(/^Smith/))
}

async function rankUp(server) {
  const alex = await server.join('Alex')
  const steve = await server.join('Steve')
  await server.run('rankupadmin set Steve merchant')
  await server.run('rankupadmin set Alex farmhand')
  await server.run('variables set Alex exp 1500')
  await server.run('give Alex carrot 64')
  await alex.has('carrot', 64)
  await server.run('eco give Alex 3400')
  await alex.sync()

  const earlier = alex.packets('system_chat').length
  await alex.say('/sell all', /Sold/)
  await alex.say('/rankup claim', /Your gift/)
  await Promise.all([alex.hears(/Steve/), steve.say('Now try /upgrades.', /upgrades\.$/)])
  await alex.say('Thanks!', /Thanks/)
  await alex.until(() => /Rank: Miner/.test(alex.sidebar()))
  return drawChatAndSidebar(alex, alex.packets('system_chat').slice(earlier))
}

async function wardrobe(server) {
  await stopAnimations(server)
  const alex = await server.join('Alex')
  for (const skin of ['meadow', 'sailor', 'pumpkin']) {
    await server.run(`armorskinsadmin unlocks grant Alex ${skin}`, /unlocked/)
  }
  await alex.say('/wardrobe wear sailor', /You are wearing/)
  await alex.open('/wardrobe')
  return drawMenu(alex, await alex.button(/^Crimson Pulse/))
}

async function panel(server) {
  // The week's harvest cannot be set from the console, so the panel starts on experience.
  server.write({ [PANELS]: server.read(PANELS).replace(/^.*This week.*\n/m, '') })
  await server.run('rungstone reload', /Reloaded/)
  for (let number = 1; number <= 12; number++) {
    const farmer = await server.join(`Farmer${number}`)
    const experience = Math.round(90_000 / number ** 1.5)
    await server.run(`variables set ${farmer.name} exp ${experience}`, /exp of/)
    if (number !== 4) await farmer.quit()
  }
  const viewer = server.players[3]
  const isComplete = (label) => /Farmer10[^]*Your position: 4[^]*Page 1 \/ 2/.test(label)
  await viewer.until(() => viewer.labels().some(isComplete))
  const display = viewer.entities('text_display')[viewer.labels().findIndex(isComplete)]
  return drawPanel(viewer.data(display, 'text'))
}

async function ownLadder(server) {
  server.write(filesOfGuide('ladder.md'))
  await server.run('rungstone reload', /Reloaded/)
  const alex = await server.join('Alex')
  await server.run('eco give Alex 250')
  await alex.say('/rankup claim', /You ranked up/)
  await alex.open('/rankup')
  return drawMenu(alex, await alex.button(/^Grower/))
}

async function odds(server) {
  server.write(filesOfGuide('crate.md'))
  await stopAnimations(server)
  const alex = await server.join('Alex')
  await alex.open('/wardrobe odds')
  return drawMenu(alex, await alex.button(/^Inferno/))
}

/** An animated skin would have another colour on each run. */
async function stopAnimations(server) {
  server.write({ [SKINS]: server.read(SKINS).replaceAll(/^ +animation: .*\n/gm, '') })
  await server.run('rungstone reload', /Reloaded/)
}

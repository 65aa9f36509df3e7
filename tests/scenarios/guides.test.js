// Plays the guides, on the files that they have their reader save.
import assert from 'node:assert/strict'
import test from 'node:test'
import { filesOfGuide, readGuide } from './support/guides.js'
import { at, tooltip } from './support/player.js'
import { NEW_FOLDER, Server } from './support/server.js'

const CRATE_CONFIG = 'modules/armorskin/config.yml'

/** Starts a server and then reloads it with a guide's files, as the guide's reader does. */
async function follow(t, page) {
  const server = await Server.start(t, NEW_FOLDER)
  server.write(filesOfGuide(page))
  assert.match(await server.run('rungstone reload', /eloaded/), /Reloaded, with 0 warning/)
  const alex = await server.join('Alex')

  const lines = readGuide(page).split('\n')
  const isQuoted = (line) => assert.ok(lines.includes(line), `${page} does not quote: ${line}`)
  return { server, alex, isQuoted }
}

test('the ladder guide: three ranks, then a prestige that doubles their prices', async (t) => {
  const { server, alex, isQuoted } = await follow(t, 'ladder.md')
  const claim = (reply) => alex.say('/rankup claim', reply)
  const keys = () => server.papi('Alex', '%exyliaarmorskin_keys%')

  isQuoted(await server.run('rankupadmin reset Alex', /Newcomer/))
  isQuoted(await claim(/Pay \$50/))
  await server.run('eco give Alex 250')
  isQuoted(await claim(/ranked up to Sprout/))
  await alex.has('iron_hoe', 1)

  await claim(/Harvest 0 \/ 5/)
  await alex.teleport(16, 65, 2)
  for (const x of [14, 15, 16, 17, 18]) {
    await alex.dig(at(x, 65, 4))
  }
  await alex.teleport(0, 65, 0)
  await server.run('clear Alex wheat')
  await server.run('give Alex wheat 16')
  isQuoted(await claim(/ranked up to Grower/))
  await alex.has('bone_meal', 16)
  await alex.has('wheat', 0)
  assert.equal(await keys(), '1')

  await server.run('playtimeadmin set Alex 1h')
  await server.run('eco give Alex 1000')
  isQuoted(await claim(/is now a Baron/))
  await alex.has('diamond_hoe', 1)

  await server.run('eco give Alex 2000')
  isQuoted(await alex.say('/rankup prestige confirm', /now prestige 1/))
  assert.equal(await server.papi('Alex', '%survivalcore_economy_raw_gems%'), '10')
  isQuoted(await claim(/Pay \$100/))

  await server.run('eco give Alex 500')
  await server.run('give Alex wheat 16')
  await alex.say('/rankup max', /ranked up to Grower/)
  await alex.has('bone_meal', 32)
  assert.equal(await keys(), '1')
  assert.equal(await server.balance('Alex'), '0.00')
})

test('the crate guide: the odds, a new crate block, and keys for sale', async (t) => {
  const { server, alex, isQuoted } = await follow(t, 'crate.md')

  const odds = await alex.open('/wardrobe odds')
  const skins = odds.containerItems().filter((item) => item.name === 'leather_chestplate')
  const chances = skins.map((item) => tooltip(item).split('\n', 2).join(' '))
  assert.deepEqual(chances, [
    'Moss Chance: 30.00%',
    'Clay Chance: 30.00%',
    'Ocean Chance: 25.00%',
    'Royal Chance: 10.00%',
    'Inferno Chance: 5.00%',
  ])
  await alex.close()
  await alex.say('/wardrobe buy moss', /not for sale/)

  await server.run('op Alex')
  await server.run('setblock 3 65 0 barrel')
  await server.run('tp Alex 0.5 65 0.5 -90 22')
  isQuoted(await alex.say('/armorskinsadmin crate block add', /now opens/))
  assert.match(server.read(CRATE_CONFIG), /blocks: \["starter,0,65,7", "world,3,65,0"\]/)
  await server.run('deop Alex')

  await alex.open('/menu keys')
  const [refusal] = await Promise.all([alex.hears(/costs/), alex.press(/One crate key/)])
  isQuoted(refusal)
  await server.run('eco give Alex 250')
  await Promise.all([alex.hears(/You got 1 crate key/), alex.press(/One crate key/)])
  assert.equal(await server.balance('Alex'), '0.00')
  await alex.close()

  await alex.open(() => alex.use(at(3, 65, 0)))
  await alex.open(() => alex.press(/^Open 1/))
  await Promise.all([alex.hears(/You won/), alex.close()])
  assert.equal(
    await server.papi('Alex', '%exyliaarmorskin_keys% %exyliaarmorskin_unlocked%'),
    '0 1',
  )
})

test('the crate guide: ten keys are enough for the legendary skin', async (t) => {
  const { server, alex } = await follow(t, 'crate.md')
  await server.run('armorskinsadmin keys give Alex 10')

  // Luck alone would pass two runs in five, so the promise on the odds screen is checked too.
  await alex.open('/wardrobe odds')
  await alex.button(/Legendary or better within 10 /)
  await alex.close()

  for (const count of [4, 4, 2]) {
    await alex.open(`/wardrobe crate ${count}`)
    await alex.close()
  }
  const standing = '%exyliaarmorskin_keys% %exyliaarmorskin_unlocked_inferno%'
  assert.equal(await server.papi('Alex', standing), '0 true')
})

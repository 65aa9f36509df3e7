import assert from 'node:assert/strict'
import test from 'node:test'
import { tooltip, words } from './support/player.js'
import { Server } from './support/server.js'
import { ping } from './support/status.js'

/** mineflayer always says that its language is en_US. */
async function joinIn(server, name, locale) {
  const player = server.connect(name)
  const write = player.client.write.bind(player.client)
  player.client.write = (kind, data) =>
    write(kind, kind === 'settings' ? { ...data, locale } : data)
  await player.ready()
  return player
}

const heard = (player, pattern) => player.until(() => player.chat.some((it) => pattern.test(it)))

test('with auto, two clients read the same things in their own languages', async (t) => {
  const server = await Server.start(t, { 'server.yml': 'language: auto' })
  const [ana, sam] = [await joinIn(server, 'Ana', 'es_mx'), await joinIn(server, 'Sam', 'de_de')]
  await Promise.all([heard(ana, /^¡Te damos la bienvenida, Ana!$/), heard(sam, /^Welcome, Sam!$/)])
  await ana.until(() => /^Rango: Recién llegado$/m.test(ana.sidebar()))
  await sam.until(() => /^Rank: Newcomer$/m.test(sam.sidebar()))
  await ana.until(() => ana.labels().some((it) => /^Mejores granjeros[^]*Jugador/.test(it)))
  await ana.say('/rankup claim', /^✘ Paga \$25 \(tienes \$0\)$/)
  await ana.say('Close', /^\[Recién llegado] Ana: Close$/)
  await heard(sam, /^\[Newcomer] Ana: Close$/)

  assert.equal(words((await ana.open('/rankup')).title), 'Rangos')
  assert.match(tooltip(await ana.button(/Colono/)), /^Colono \(siguiente\)\nPremio: una azada/)
  await sam.open('/rankup')
  assert.match(tooltip(await sam.button(/Settler/)), /^Settler \(next\)\nReward: an iron hoe/)
  await server.run('boostersadmin global money 2 1h', /x2 money for everyone/)
  await Promise.all([heard(ana, /x2 de dinero para todos/), heard(sam, /x2 money for everyone/)])
})

test("with es everyone reads Spanish, and the owner's own words stay", async (t) => {
  const server = await Server.start(t, {
    'server.yml': 'language: es',
    'modules/economy/messages.yml': 'balance: "Purse: %balance%"',
    'modules/core/languages/es.yml': 'texts: [{en: "{error}Close", es: Salir}]',
  })
  const sam = await server.join('Sam')
  await sam.say('/balance', /^Purse: \$0$/)
  await sam.say('/help', /\/pay Envía dinero/)
  await sam.open('/menu')
  await Promise.all([sam.button(/^Salir/), sam.button(/^Armario/)])
  await server.run('eco give Sam 1', /Has dado \$1 a Sam/)
  assert.match(words((await ping(server)).description), /Cultiva, gana y sube de rango/)
})

const PORTUGUESE = `texts:
  - {en: "%prefix%{letters}%player% has %keys% <plural:keys:key:keys>.",
     pt: "%player% tem %keys% <plural:keys:chave:chaves>."}
  - {en: Ranks, pt: Postos}
  - {en: player, pt: jogador}
  - {en: Send money to another player, pt: Envia dinheiro}`

test('a new language is a file, with its own plurals and usage', async (t) => {
  const server = await Server.start(t, {
    'server.yml': 'language: pt',
    'modules/core/languages/pt.yml': PORTUGUESE,
  })
  const rui = await server.join('Rui')
  await server.run('armorskinsadmin keys give Rui 1', /Rui tem 1 chave\./)
  await server.run('armorskinsadmin keys give Rui 2', /Rui tem 3 chaves\./)
  await heard(rui, /You got 2 crate keys!/)
  await rui.say('/pay', /\/pay <jogador> <amount>/)
  await rui.say('/help', /\/pay Envia dinheiro/)
  assert.equal(words((await rui.open('/rankup')).title), 'Postos')
})

test('auto picks among all the files, and a reload adds one', async (t) => {
  const server = await Server.start(t, { 'server.yml': 'language: auto' })
  const ana = await joinIn(server, 'Ana', 'es_ar')
  const rui = await joinIn(server, 'Rui', 'pt_br')
  await rui.say('/pay', /\/pay <player>/)

  server.write({ 'modules/core/languages/pt.yml': PORTUGUESE })
  await server.run('rungstone reload', /Reloaded/)
  await rui.say('/pay', /Usage: \/pay <jogador> <amount>/)
  await ana.say('/pay', /Uso: \/pay <jugador> <cantidad>/)
  assert.equal(words((await rui.open('/rankup')).title), 'Postos')
  await server.run('armorskinsadmin keys give @a 1', /has 1 key\./)
  await Promise.all([heard(rui, /You got 1 crate key!/), heard(ana, /Has recibido 1 llave!/)])
})

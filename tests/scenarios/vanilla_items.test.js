// Items and text, as the game's own client shows them and sends them back.
import assert from 'node:assert/strict'
import test from 'node:test'
import { tooltip } from './support/player.js'
import { NO_KIT, Server } from './support/server.js'
import { Velocity } from './support/velocity.js'

const [HELMET, FIRST, SECOND] = [5, 36, 37]

test('the creative inventory keeps a skin on its armor, and takes in no icon', async (t) => {
  const server = await Server.start(t, {
    ...NO_KIT,
    'modules/armorskin/skins.yml': 'skins: {ruby: {color: "#ff0000"}}',
  })
  const alex = await server.join('Alex')
  const slots = alex.bot.inventory.slots
  await server.run('give Alex iron_helmet\narmorskinsadmin give Alex ruby')
  await alex.until(() => slots[SECOND])
  await alex.click(FIRST, 0, 1)
  await alex.click(SECOND)
  await alex.click(HELMET)
  await alex.until(() => slots[HELMET].name === 'leather_helmet')
  await alex.open('/wardrobe')
  const icon = await alex.button(/^ruby/)
  await alex.close()

  await server.run('gamemode creative Alex')
  const helmet = await alex.until(() => slots[HELMET].name === 'iron_helmet' && slots[HELMET])
  assert.deepEqual(await alex.openCreativeInventory(), [HELMET])
  alex.sendCreativeSlot(HELMET, null)
  alex.sendCreativeSlot(FIRST, helmet)
  alex.sendCreativeSlot(FIRST, null)
  alex.sendCreativeSlot(HELMET, helmet)
  alex.sendCreativeSlot(SECOND, icon)
  await alex.sync()
  await server.run('gamemode survival Alex', /Survival/)
  await alex.sync()
  assert.deepEqual([slots[HELMET].name, slots[SECOND]], ['leather_helmet', null])
})

test('the head of a player who is away has their skin, even after a restart', async (t) => {
  const files = { 'server.yml': 'authentication: velocity\nvelocity-secret: sesame' }
  const server = await Server.start(t, files, [])
  const proxy = new Velocity('sesame')
  await proxy.send('Alex', server)
  await server.run('variables set Alex exp 62', /exp of/)
  await server.crash()
  const sam = await proxy.send('Sam', server)
  await sam.open('/top')
  const head = await sam.button(/1\. Alex/)
  const owner = head.componentMap?.get('profile') ?? head.nbt.value.SkullOwner
  assert.match(JSON.stringify(owner), /textures.*"e30="/, tooltip(head))
})

test('a gradient may have a phase, or no colours', async (t) => {
  const message = '<gradient:red:blue:0.5>Good</gradient> <gradient>morning'
  const server = await Server.start(t, {
    'modules/welcome/config.yml': `first-join: {message: ["${message}"]}`,
  })
  const alex = await server.join('Alex')
  assert.match(await alex.until(() => alex.chat.find((it) => /morning/.test(it))), /^Good morning$/)
})

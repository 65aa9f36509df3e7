// Who may join, speak and use commands.
import assert from 'node:assert/strict'
import { assertPlaceholders, printed } from './console.js'

export async function permissions(server) {
  const info = (subject) => printed(server, `lp ${subject} info`, /^Nodes:/)
  assert.match(await info('user Olive'), /Operator: true/)
  assert.match(await info('user Pat'), /Operator: false/)
  assert.match(await info('user Alex'), /Groups: vip \(\d{5}d[^)]*\), builder, default/)
  assert.match(await info('group builder'), /Prefix: \[Builder\]\nParents: default\n/)
  // `/lp` took away the parent and the node that groups.yml gives to `admin`.
  assert.match(await info('group admin'), /Parents: —\nNodes: —/)
  await assertPlaceholders(server, 'Alex', { luckperms_primary_group_name: 'vip' })

  const expected = {
    // From the group `builder`.
    'rungstone.command.time': 'true',
    'survivalcore.stats': 'false',
    // Lasting.
    'rungstone.command.say': 'true',
    'rungstone.command.list': 'false',
    // Timed.
    'rungstone.command.broadcast': 'true',
    'rungstone.command.spawn': 'false',
  }
  const found = {}
  for (const node of Object.keys(expected)) {
    const reply = await server.run(`lp user Alex permission check ${node}`, /for Alex: /)
    found[node] = reply.split(': ').at(-1)
  }
  assert.deepEqual(found, expected)
}

export async function moderation(server) {
  assert.match(await server.connect('Ben').kicked(), /You are banned\.\nGriefing the plaza/)
  assert.match(await server.connect('Tim').kicked(), /banned for another \d{5}d.*\nSpam/)
  assert.match(await server.connect('Pat').kicked(), /not on this server's whitelist/)
  const listed = await server.run('whitelist list', /on the whitelist/)
  assert.match(listed, /: alex, ben, kim, mia, nova, rich, sam, tim$/)

  const alex = await server.join('Alex')
  await alex.say('Hello', /You are muted for another \d{5}d/)
  await alex.quit()
}

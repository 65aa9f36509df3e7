// Changes that were still on their way to a player.
import assert from 'node:assert/strict'
import { assertPlaceholders, comesTo, printed } from './console.js'
import { edit } from './released.js'

const WEALTH = '%vault_eco_balance% %survivalcore_economy_raw_gems%'

export async function delivery(server) {
  await comesTo(server, 'Sam', WEALTH, '15.34 20')
  const history = await printed(server, 'eco history Sam', /movement\(s\)/)
  assert.match(history, /\+\$3 \/eco by Olive/)
  assert.match(history, /\+\$12\.34 paid by Alex/)
  assert.match(history, /\+5 Gems returned by Rich/)

  // The console, RCON and a script gave to the name, and the console gave to the UUID.
  const nova = await server.join('Nova')
  await comesTo(server, 'Nova', WEALTH, '4321.00 0')
  await nova.quit()
}

/** Kim gained 40 points in February. Alex lost 25, and had already been paid for January. */
export async function openPeriod(server) {
  await comesTo(server, 'Kim', '%survivalcore_economy_raw_gems%', '100')
  await assertPlaceholders(server, 'Alex', { survivalcore_economy_raw_gems: '125' })
}

/** Pat's payment is in a currency that the owner took out of the file. */
export async function afterRestart(server) {
  const tokens = 'currencies:\n  tokens: {name: Tokens, decimals: 1}\n'
  edit(server, 'modules/economy/config.yml', 'currencies:\n', tokens)
  edit(server, 'modules/economy/config.yml', 'default-currency: ""', 'default-currency: dollars')
  await server.crash()
  await comesTo(server, 'Pat', '%survivalcore_economy_raw_tokens%', '1.5')
  await assertPlaceholders(server, 'Alex', { survivalcore_economy_raw_tokens: '3.0' })

  const expected = { Sam: '15.34 20', Nova: '4321.00 0', Kim: '7.00 100', Olive: '1000000.00 2' }
  for (const [name, wealth] of Object.entries(expected)) {
    const player = await server.join(name)
    assert.equal(await server.papi(name, WEALTH), wealth, name)
    await player.quit()
  }
  // Sam's evictions change nothing, but a row that could not be read would be parked.
  assert.doesNotMatch(server.lines.join('\n'), /kept until the next start.*eviction/)
}

// Holds a server to what the real game enforces and mineflayer forgives.
// Each file beside this one is a group of rules, or something that the rules need to know.
import { watchActions } from './actions.js'
import { Checker } from './checker.js'
import { watchChunks } from './chunks.js'
import { watchCreativeEchoes } from './creative.js'
import { watchEffects } from './effects.js'
import { watchEntities } from './entities.js'
import { watchIds } from './ids.js'
import { watchItems } from './items.js'
import { watchLight } from './light.js'
import { watchLimits } from './limits.js'
import { watchLoading } from './loading.js'
import { watchMiningEfficiency } from './mining_efficiency.js'
import { watchPlayer } from './player.js'
import { watchRegistries } from './registries.js'
import { watchRespawns } from './respawns.js'
import { watchScoreboard } from './scoreboard.js'
import { watchStatus } from './status.js'
import { watchText } from './text.js'
import { watchTimeouts } from './timeouts.js'
import { watchWindows } from './windows.js'
import { tapWire } from './wire.js'

export { Breach } from './checker.js'

/**
 * Watches a minecraft-protocol client that has not yet sent anything.
 * The checker emits `breach` once, for the first rule that is broken.
 */
export function check(client, options) {
  const checker = new Checker(client, options)
  tapWire(checker, client)
  watchLimits(checker)
  watchStatus(checker)
  watchText(checker)
  watchTimeouts(checker, client)
  watchScoreboard(checker)
  checker.light = watchLight(checker)

  const game = {}
  game.registries = watchRegistries(checker)
  game.player = watchPlayer(checker)
  game.chunks = watchChunks(checker, game)
  game.entities = watchEntities(checker, game)
  game.windows = watchWindows(checker)
  watchIds(checker, game)
  watchItems(checker, game)
  watchLoading(checker, game)
  watchRespawns(checker, game)
  watchActions(checker, game)
  watchCreativeEchoes(checker, game)
  watchEffects(checker, game)
  if (!checker.isLegacy) watchMiningEfficiency(checker, game)
  return checker
}

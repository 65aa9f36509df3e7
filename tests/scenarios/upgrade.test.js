// Opens what version 1 left behind. ../released/1/README.md says what that is, and who is who.
import assert from 'node:assert/strict'
import test from 'node:test'
import { startPostgres } from './support/postgres.js'
import { Server } from './support/server.js'
import * as access from './support/upgrade/access.js'
import * as inbox from './support/upgrade/inbox.js'
import * as items from './support/upgrade/items.js'
import * as progress from './support/upgrade/progress.js'
import { releasedFiles } from './support/upgrade/released.js'
import * as scripts from './support/upgrade/scripts.js'
import * as world from './support/upgrade/world.js'

async function nothingNew(server) {
  for (const [name, empty] of [
    ['crates/crates', 'crates: {}'],
    ['shop/shops', 'shops: {}'],
    ['kits/kits', 'kits: {}'],
    ['travel/warps', 'warps: {}'],
    ['travel/config', 'homes: 0'],
    ['land/config', 'max-claims: 0'],
    ['votes/votes', 'vote: {}'],
    ['courtesy/announcements', 'messages: []'],
    ['missions/missions', 'missions: {}'],
    ['seasons/seasons', 'seasons: {}'],
    ['rewards/rewards', 'rewards: {}'],
    ['upgrades/upgrades', 'upgrades: {}'],
  ])
    assert.ok(server.read(`modules/${name}.yml`).includes(empty), name)
  assert.doesNotMatch(server.read('modules/core/gamerules.yml'), /^[\w-]+: (?!false$|0$)/m)
}

/** They share a server and run in this order, since later ones change what earlier ones read. */
const CHECKS = {
  'nothing that came later is in play': nothingNew,
  'balances, ranks, counts and variables': progress.standings,
  'the history of money, keys and crates': progress.history,
  'groups, grants and denials': access.permissions,
  'bans, the whitelist and mutes': access.moderation,
  'the inbox is delivered': inbox.delivery,
  'the period that was open is paid': inbox.openPeriod,
  'places, modes, health, the spawn and the time': world.bodies,
  'inventories and worn skins': items.inventory,
  'what a crash cut short is finished': scripts.interrupted,
  'flags, rule records and the random stream': scripts.values,
  'a room is as its player left it': scripts.room,
  'blocks, containers and dropped items': world.buildings,
  'keys, skin items and deliveries still work': items.marks,
  'what was claimed is not given again': progress.claims,
  'paid and skipped milestones': progress.milestones,
  'stored, running and global boosters': progress.boosters,
  'a currency keeps its decimals': progress.decimals,
  'a parked payment arrives, and nothing arrives twice': inbox.afterRestart,
  'a broken block regrows': world.regrowth,
  "another server's Anvil world": world.annex,
}

async function findEverything(t, server) {
  assert.match(await server.tool('check'), /^no errors/m)
  for (const [name, check] of Object.entries(CHECKS)) await t.test(name, () => check(server))
  assert.doesNotMatch(server.lines.join('\n'), / ERROR |cannot run here/)
}

/** Copies the folder's SQLite file to the database in its flags before it first starts. */
class Transferred extends Server {
  async launch() {
    if (!this.process) await this.tool('transfer', this.flags.at(-1))
    await super.launch()
  }
}

test('all that version 1 stored is found', async (t) => {
  await findEverything(t, await Server.start(t, releasedFiles(1)))
})

test('all that version 1 stored is found after a transfer to PostgreSQL', async (t) => {
  const { flags } = await startPostgres(t)
  await findEverything(t, await Transferred.start(t, releasedFiles(1), flags))
})

// What 26.2 changed in the layouts of 26.1.
import { container, field, insertBefore, oneOf, optional } from './schema.js'

export const TEAM_COLORS = `
  black dark_blue dark_green dark_aqua dark_red dark_purple gold gray
  dark_gray blue green aqua red light_purple yellow white`
  .trim()
  .split(/\s+/)

export function changeTo26_2(protocol) {
  const play = protocol.play.toClient.types
  protocol.login.toClient.types.packet_success[1].push({ name: 'sessionId', type: 'UUID' })
  insertBefore(play.packet_login, 'enforcesSecureChat', 'onlineMode', 'bool')
  reorderTeam(play.packet_teams)
}

function reorderTeam(teams) {
  const byMode = teams[1].find((it) => it.anon).type[1].fields
  const unchanged = (name) => field(byMode.add, name).type
  const parameters = container({
    name: unchanged('name'),
    prefix: unchanged('prefix'),
    suffix: unchanged('suffix'),
    nameTagVisibility: unchanged('nameTagVisibility'),
    collisionRule: unchanged('collisionRule'),
    color: optional(oneOf('varint', TEAM_COLORS)),
    flags: unchanged('flags'),
  })
  byMode.add = parameters
  byMode.change = parameters
}

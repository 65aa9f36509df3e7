const OBJECTIVE = 'an objective is created once, before it is used'
const TEAM = 'a team exists before it is updated'
const BOSS_BAR = 'a boss bar exists before it is updated'

const [ADD, REMOVE] = [0, 1]
const TEAM_MODES = ['add', 'remove', 'change', 'join', 'leave']

export function watchScoreboard(checker) {
  watchObjectives(checker)
  watchTeams(checker)
  watchBossBars(checker)
}

function watchObjectives(checker) {
  const objectives = new Set()
  const use = (name) => objectives.has(name) || checker.fail(OBJECTIVE, `${name} does not exist`)
  // At 1.20.1 the scoreboard belongs to the world, which a join replaces.
  checker.received.on('login', () => checker.isLegacy && objectives.clear())
  checker.received.on('scoreboard_objective', ({ name, action }) => {
    if (action !== ADD) use(name)
    else if (objectives.has(name)) checker.fail(OBJECTIVE, `${name} was created twice`)
    if (action === REMOVE) objectives.delete(name)
    else objectives.add(name)
  })
  checker.received.on('scoreboard_score', ({ scoreName }) => scoreName && use(scoreName))
  checker.received.on('scoreboard_display_objective', ({ name }) => name && use(name))
}

function watchTeams(checker) {
  const teams = new Map()
  checker.received.on('login', () => checker.isLegacy && teams.clear())
  checker.received.on('teams', ({ team, mode: sentMode, players = [] }) => {
    const mode = TEAM_MODES[sentMode] ?? sentMode
    if (mode === 'add') teams.set(team, new Set())
    const members = teams.get(team)
    if (!members) return checker.fail(TEAM, `${mode} for ${team}, which does not exist`)
    if (mode === 'remove') teams.delete(team)
    for (const player of players) {
      if (mode !== 'leave') members.add(player)
      else if (!members.delete(player)) checker.fail(TEAM, `${player} is not in ${team}`)
    }
  })
}

function watchBossBars(checker) {
  const bars = new Set()
  checker.received.on('boss_bar', ({ entityUUID, action }) => {
    if (action === ADD) bars.add(entityUUID)
    else if (action === REMOVE) bars.delete(entityUUID)
    else if (!bars.has(entityUUID)) checker.fail(BOSS_BAR, `${entityUUID} does not exist`)
  })
}

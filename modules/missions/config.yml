settings:
  daily-count: 3
  weekly-count: 2
  # New missions come at this hour, from 0 to 23.
  reset-hour: 0
  weekly-reset-day: MONDAY
  # Such as Europe/Madrid. Empty is the server's.
  timezone: ""
  # true: a mission is paid as soon as it is finished.
  auto-claim: false
  broadcast-weekly: true
  check-interval-seconds: 2

sounds:
  mission-completed: BLOCK_NOTE_BLOCK_BELL|1|1.2
  mission-claimed: ENTITY_PLAYER_LEVELUP|1|1.4
  missions-rotated: BLOCK_NOTE_BLOCK_CHIME|1|1

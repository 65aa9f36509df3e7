settings:
  # A new season begins at this hour, from 0 to 23.
  reset-hour: 0
  # Such as Europe/Madrid. Empty is the server's.
  timezone: ""
  close-delay-minutes: 0
  leaderboard-size: 10

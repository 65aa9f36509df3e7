# Any reward block adds to these with `variables: {exp: 10}`. Removing one deletes nothing.
variables:
  exp:
    scope: player
    # Given on joining, so that a newcomer has a level.
    start: 0
    levels:
      mode: exponential
      base: 40
      # Each level costs this many percent more than the last.
      factor: 12
      max-level: 100
      experience-bar: true
  points: {}
  badge: {has-value: false}
  combo: {permanent: false}
  jackpot: {scope: global}
  retired: {scope: global}
  rush: {scope: global, permanent: false}

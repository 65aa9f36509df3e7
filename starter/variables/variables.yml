# Any reward block adds to these with `variables: {exp: 10}`. Removing one deletes nothing. What
# each level pays is in modules/rewards/rewards.yml.
variables:
  exp:
    scope: player
    # Given on joining, so that a newcomer has a level.
    start: 0
    levels:
      mode: exponential
      base: 100
      # Each level costs this many percent more than the last.
      factor: 12
      max-level: 200
      experience-bar: true

page: {rank: default, next: page, requirements: [money 100]}
squire:
  rank: page
  next: squire
  requirements: [money 1000, group page, playtime-minutes 120]
  commands: ['crates key give {PLAYER} oak_key 1', 'execute at {PLAYER} run playsound ding']
knight: {rank: squire, next: knight, requirements: [mob-kills ZOMBIE 10, block-break STONE 50]}
lord: {rank: knight, next: lord, requirements: [mcmmo-power-level 100]}

# What /stats shows. `format` is NUMBER, DECIMAL, MONEY or TIME.
stats:
  harvested:
    display-name: "{primary}Harvested"
    icon: WHEAT
    type: COUNTER
    counter: farming.harvested
    format: NUMBER
    leaderboard: true
  kills:
    display-name: "{primary}Mobs killed"
    icon: IRON_SWORD
    type: COUNTER
    counter: kills.mobs
    format: NUMBER
    leaderboard: true
  balance:
    display-name: "{primary}Balance"
    icon: GOLD_INGOT
    type: COUNTER
    counter: economy.dollars
    format: MONEY
    leaderboard: true
  playtime:
    display-name: "{primary}Time played"
    icon: CLOCK
    type: COUNTER
    counter: playtime.millis
    format: TIME
    leaderboard: true
  ranks:
    display-name: "{primary}Ranks climbed"
    icon: LADDER
    type: COUNTER
    counter: rankup.ranks
    format: NUMBER
    leaderboard: true
  prestiges:
    display-name: "{primary}Prestiges"
    icon: NETHER_STAR
    type: COUNTER
    counter: rankup.prestiges
    format: NUMBER
    leaderboard: true
  kits:
    display-name: "{primary}Kits collected"
    icon: CHEST
    type: COUNTER
    counter: reclaim.claimed
    format: NUMBER
    leaderboard: false
  crates:
    display-name: "{primary}Crates opened"
    icon: ENDER_CHEST
    type: COUNTER
    counter: crates.opened
    format: NUMBER
    leaderboard: true

# `starter`, or the name of a world folder or a .schem file in the server folder. It is only read:
# what players change is kept in the database. Takes effect at the next start.
base: starter
# A block that is newer than 1.20.1 is shown as the nearest older one. `rungstone check` lists
# those. To choose for yourself, write for example {tuff_bricks: STONE_BRICKS}.
replace: {}
# x,y,z. Empty is the base world's own. /setspawn wins over both.
spawn: ""

# natural: roofs give shade, and lamps glow. full: everything is evenly bright.
light: natural
# How long a day and a night take, such as 20m. With 0, the sun stands still.
day-length: 0

# From seed to ripe, outside regions that have a `regrow`.
growth-time: 5m
drops-expire-after: 5m

# true: players in survival and adventure who fly or walk through walls are moved back.
check-movement: true

# `break` and `build` are true, false (the default) or a list of blocks. The smallest region
# decides, and anyone may build outside them all. A region with a `base` applies only to that base
# world. With `permission` or `requirements`, only players who meet them break and build there, and
# `enter: false` keeps the others out. In the game, /region makes and changes these.
regions:
  village: {base: starter, from: "-96,-64,-96", to: "96,319,96"}
  wheat:
    base: starter
    from: 14,65,4
    to: 32,65,14
    break: [WHEAT]
    regrow: 20s
  carrots:
    base: starter
    from: 14,65,-14
    to: 21,65,-4
    break: [CARROTS]
    regrow: 20s
  potatoes:
    base: starter
    from: 25,65,-14
    to: 32,65,-4
    break: [POTATOES]
    regrow: 20s
  beetroot:
    base: starter
    from: 36,65,-14
    to: 43,65,-4
    break: [BEETROOTS]
    regrow: 20s
  melons:
    base: starter
    from: 36,65,4
    to: 43,65,14
    break: [MELON]
    regrow: 20s
  cane:
    base: starter
    from: 47,65,4
    to: 56,67,14
    break: [SUGAR_CANE]
    regrow: 30s
  mine:
    base: starter
    from: -31,59,-5
    to: -21,64,5
    break: true
    refill:
      every: 2m
      # Weights.
      blocks: {STONE: 70, COAL_ORE: 17, IRON_ORE: 9, GOLD_ORE: 3, DIAMOND_ORE: 1}
  pen:
    base: starter
    from: -8,65,-33
    to: 8,66,-20
    mobs:
      types: [COW, PIG, SHEEP, CHICKEN]
      cap: 12
      every: 3s

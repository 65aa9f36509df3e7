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
# `enter: false` keeps the others out. With `personal`, each player has their own crops. A rank's
# `position` is its place in modules/rankup/ranks.yml. In the game, /region makes and changes these.
regions:
  village: {base: starter, from: "-96,-64,-96", to: "96,319,96"}
  wheat:
    base: starter
    from: 14,65,4
    to: 32,65,14
    break: [WHEAT]
    regrow: 15s
    personal: true
    loot: inventory
  carrots:
    base: starter
    from: 14,65,-14
    to: 21,65,-4
    requirements: [{type: rank, position: 2}]
    break: [CARROTS]
    regrow: 8s
    personal: true
    loot: inventory
  potatoes:
    base: starter
    from: 25,65,-14
    to: 32,65,-4
    requirements: [{type: rank, position: 4}]
    break: [POTATOES]
    regrow: 8s
    personal: true
    loot: inventory
  beetroot:
    base: starter
    from: 36,65,-14
    to: 43,65,-4
    requirements: [{type: rank, position: 6}]
    break: [BEETROOTS]
    regrow: 8s
    personal: true
    loot: inventory
  cane:
    base: starter
    from: 47,65,4
    to: 56,67,14
    requirements: [{type: rank, position: 7}]
    break: [SUGAR_CANE]
    regrow: 4s
    personal: true
    loot: inventory
  melons:
    base: starter
    from: 36,65,4
    to: 43,65,14
    requirements: [{type: rank, position: 9}]
    break: [MELON]
    regrow: 6s
    personal: true
    loot: inventory
  lavender:
    base: starter
    from: 62,65,4
    to: 82,65,24
    requirements: [{type: rank, position: 10}]
    break: [ALLIUM]
    regrow: 8s
    personal: true
    loot: inventory
  mushrooms:
    base: starter
    from: 62,65,-24
    to: 82,65,-4
    requirements: [{type: rank, position: 14}]
    break: [RED_MUSHROOM]
    regrow: 8s
    personal: true
    loot: inventory
  torchflowers:
    base: starter
    from: 4,65,58
    to: 24,65,78
    requirements: [{type: rank, position: 17}]
    break: [TORCHFLOWER]
    regrow: 8s
    personal: true
    loot: inventory
  mine:
    base: starter
    from: -31,59,-5
    to: -21,64,5
    break: true
    loot: inventory
    refill:
      every: 2m
      at-mined: 70%
      # Weights.
      blocks: {STONE: 70, COAL_ORE: 17, IRON_ORE: 9, GOLD_ORE: 3, DIAMOND_ORE: 1}
  deep-mine:
    base: starter
    from: -26,59,58
    to: -6,64,78
    requirements: [{type: rank, position: 12}]
    break: true
    loot: inventory
    refill:
      every: 3m
      at-mined: 70%
      # Weights.
      blocks: {COBBLESTONE: 30, GOLD_ORE: 30, REDSTONE_ORE: 20, LAPIS_ORE: 15, DIAMOND_ORE: 5}
  crystal-mine:
    base: starter
    from: -66,59,-10
    to: -46,64,10
    requirements: [{type: rank, position: 16}]
    break: true
    loot: inventory
    refill:
      every: 3m
      at-mined: 70%
      # Weights.
      blocks: {AMETHYST_BLOCK: 30, NETHER_QUARTZ_ORE: 25, EMERALD_ORE: 25, DIAMOND_ORE: 20}
  pen:
    base: starter
    from: -8,65,-33
    to: 8,66,-20
    loot: inventory
    mobs:
      types: [COW, PIG, SHEEP, CHICKEN]
      cap: 12
      every: 2s

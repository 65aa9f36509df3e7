# What /sell pays for one item: a number, or {amount: 1, currency: gems}. After a change,
# `rungstone pace` shows what it does to the game.
prices:
  # The fields, in the order in which they open.
  WHEAT: 2
  WHEAT_SEEDS: 1
  CARROT: 2
  POTATO: 3
  BEETROOT: 11
  BEETROOT_SEEDS: 1
  SUGAR_CANE: 7
  MELON_SLICE: 12
  ALLIUM: 20
  RED_MUSHROOM: 45
  TORCHFLOWER: 110
  # The mines.
  COBBLESTONE: 1
  COAL: 12
  RAW_IRON: 24
  RAW_GOLD: 40
  REDSTONE: 15
  LAPIS_LAZULI: 12
  QUARTZ: 60
  AMETHYST_BLOCK: 60
  EMERALD: 140
  DIAMOND: 150
  # The pen.
  BEEF: 8
  PORKCHOP: 8
  MUTTON: 8
  CHICKEN: 8
  LEATHER: 6
  WHITE_WOOL: 5
  FEATHER: 3

# What /sell pays for one item: a number, or {amount: 1, currency: gems}.
prices:
  WHEAT: 2
  WHEAT_SEEDS: 1
  CARROT: 1
  POTATO: 1
  BEETROOT: 2
  BEETROOT_SEEDS: 1
  SUGAR_CANE: 1
  MELON_SLICE: 1
  COBBLESTONE: 1
  COAL: 6
  RAW_IRON: 12
  RAW_GOLD: 25
  DIAMOND: 100
  BEEF: 5
  PORKCHOP: 5
  MUTTON: 5
  CHICKEN: 5
  LEATHER: 4
  WHITE_WOOL: 3
  FEATHER: 2

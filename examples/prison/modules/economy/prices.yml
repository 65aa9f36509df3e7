# What /sell pays for one item. List what a block drops: stone gives cobblestone.
prices:
  COBBLESTONE: 1
  COAL: 5
  RAW_IRON: 12
  RAW_GOLD: 25
  DIAMOND: 60
  EMERALD: 120

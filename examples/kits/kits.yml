first-kit-bonus: 30

# A kit without a `cooldown` can be claimed once.
kits:
  starter:
    display-name: "&fStarter"
    item: BREAD
    count: 5
  farmer:
    display-name: "&aFarmer"
    item: BONE_MEAL
    count: 16
    price: 20
    cooldown: 1h
    message: "{muted}Use the %kit% {muted}kit on your crops."
  miner:
    display-name: "&bMiner"
    permission: kits.miner
    item: IRON_PICKAXE
    cooldown: 1d

# Each rank opens the mine with its letter. The mines are in modules/world/config.yml.
ranks:
  a:
    display-name: "&7A"
    icon: COBBLESTONE
    order: 1
    # A new player has no rank, so this free one is given automatically.
    auto-rankup: true
  b:
    display-name: "&fB"
    icon: RAW_IRON
    order: 2
    description: ["&7Opens mine B."]
    requirements: [{type: money, amount: 250}]
    reward: {keys: {rank: 1}, message: "&7You got a key for /crates. Now try &e/warp b&7."}
  c:
    display-name: "&eC"
    icon: RAW_GOLD
    order: 3
    description: ["&7Opens mine C."]
    requirements: [{type: money, amount: 1500}]
    reward: {keys: {rank: 1}, message: "&7You got a key for /crates. Now try &e/warp c&7."}
  d:
    display-name: "&bD"
    icon: DIAMOND
    order: 4
    description: ["&7Opens mine D."]
    requirements: [{type: money, amount: 6000}]
    reward: {keys: {rank: 1}, message: "&7You got a key for /crates. Now try &e/warp d&7."}
  e:
    display-name: "&aE"
    icon: EMERALD
    order: 5
    description: ["&7Opens mine E."]
    requirements: [{type: money, amount: 20000}]
    reward: {keys: {rank: 1}, message: "&7You got a key for /crates. Now try &e/warp e&7."}

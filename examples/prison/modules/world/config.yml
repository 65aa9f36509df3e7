# This list replaces the shipped regions, so the village's fields, mine and pen are not in use.
regions:
  # Nobody can dig or build outside the mines.
  everywhere: {from: "-30000000,-64,-30000000", to: "30000000,319,30000000"}
  # Each gate keeps lower ranks off the mine that lies in it.
  gate-b: {from: "150,55,-7", to: "164,319,7", enter: false, requirements: [{type: rank, rank: b}]}
  gate-c: {from: "180,55,-7", to: "194,319,7", enter: false, requirements: [{type: rank, rank: c}]}
  gate-d: {from: "210,55,-7", to: "224,319,7", enter: false, requirements: [{type: rank, rank: d}]}
  gate-e: {from: "240,55,-7", to: "254,319,7", enter: false, requirements: [{type: rank, rank: e}]}
  mine-a:
    from: 120,55,-7
    to: 134,64,7
    break: true
    refill:
      every: 5m
      at-mined: 70%
      warn: [10s]
      exit: 117,65,0
      blocks: {STONE: 80, COAL_ORE: 20}
  mine-b:
    from: 150,55,-7
    to: 164,64,7
    break: true
    refill:
      every: 5m
      at-mined: 70%
      warn: [10s]
      exit: 147,65,0
      blocks: {STONE: 55, COAL_ORE: 25, IRON_ORE: 20}
  mine-c:
    from: 180,55,-7
    to: 194,64,7
    break: true
    refill:
      every: 5m
      at-mined: 70%
      warn: [10s]
      exit: 177,65,0
      blocks: {STONE: 40, IRON_ORE: 35, GOLD_ORE: 25}
  mine-d:
    from: 210,55,-7
    to: 224,64,7
    break: true
    refill:
      every: 5m
      at-mined: 70%
      warn: [10s]
      exit: 207,65,0
      blocks: {STONE: 35, GOLD_ORE: 45, DIAMOND_ORE: 20}
  mine-e:
    from: 240,55,-7
    to: 254,64,7
    break: true
    refill:
      every: 5m
      at-mined: 70%
      warn: [10s]
      exit: 237,65,0
      blocks: {STONE: 25, DIAMOND_ORE: 50, EMERALD_ORE: 25}

# Each warp ends at the edge of its mine.
warps:
  a:
    display-name: "&7Mine A"
    description: ["&7Stone and coal"]
    icon: COBBLESTONE
    at: 117,65,0
    facing: east
  b:
    display-name: "&fMine B"
    description: ["&7Coal and iron"]
    icon: RAW_IRON
    at: 147,65,0
    facing: east
    requirements: [{type: rank, rank: b}]
  c:
    display-name: "&eMine C"
    description: ["&7Iron and gold"]
    icon: RAW_GOLD
    at: 177,65,0
    facing: east
    requirements: [{type: rank, rank: c}]
  d:
    display-name: "&bMine D"
    description: ["&7Gold and diamonds"]
    icon: DIAMOND
    at: 207,65,0
    facing: east
    requirements: [{type: rank, rank: d}]
  e:
    display-name: "&aMine E"
    description: ["&7Diamonds and emeralds"]
    icon: EMERALD
    at: 237,65,0
    facing: east
    requirements: [{type: rank, rank: e}]

# Where /warp leads. /setwarp <id> adds the place where you stand.
warps:
  fields:
    base: starter
    at: 12,65,2
    facing: east
    icon: WHEAT
    display-name: "Village Fields"
  mine:
    base: starter
    at: -17,65,0
    facing: west
    icon: IRON_PICKAXE
    display-name: "Village Mine"
  pen:
    base: starter
    at: 0,65,-17
    facing: north
    icon: IRON_SWORD
    display-name: "Animal Pen"
  carrots:
    base: starter
    at: 18,65,0
    facing: north
    icon: CARROT
    display-name: "Carrot Field"
    description: "{muted}The rank Farmhand may work here."
  potatoes:
    base: starter
    at: 29,65,0
    facing: north
    icon: POTATO
    display-name: "Potato Field"
    description: "{muted}The rank Grower may work here."
  beetroot:
    base: starter
    at: 40,65,0
    facing: north
    icon: BEETROOT
    display-name: "Beetroot Field"
    description: "{muted}The rank Planter may work here."
  cane:
    base: starter
    at: 52,65,0
    facing: south
    icon: SUGAR_CANE
    display-name: "Cane Field"
    description: "{muted}The rank Reaper may work here."
  melons:
    base: starter
    at: 41,65,0
    facing: south
    icon: MELON_SLICE
    display-name: "Melon Field"
    description: "{muted}The rank Artisan may work here."
  lavender:
    base: starter
    at: 72,65,2
    facing: south
    icon: ALLIUM
    display-name: "Lavender Field"
    description: "{muted}The rank Florist may work here."
  deep-mine:
    base: starter
    at: -2,65,68
    facing: west
    icon: GOLD_ORE
    display-name: "Deep Mine"
    description: "{muted}The rank Prospector may work here."
  mushrooms:
    base: starter
    at: 72,65,-2
    facing: north
    icon: RED_MUSHROOM
    display-name: "Mushroom Field"
    description: "{muted}The rank Forager may work here."
  crystal-mine:
    base: starter
    at: -42,65,0
    facing: west
    icon: EMERALD_ORE
    display-name: "Crystal Mine"
    description: "{muted}The rank Jeweller may work here."
  torchflowers:
    base: starter
    at: 2,65,68
    facing: east
    icon: TORCHFLOWER
    display-name: "Torchflower Field"
    description: "{muted}The rank Duke may work here."

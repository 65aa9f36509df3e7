# Figures that players can click. Stand where you want one, look the way that it should look, and
# type /npc create <id> <type>.
npcs:
  shopkeeper:
    base: starter
    type: VILLAGER
    name: ["{primary}&lShopkeeper", "{letters}Right click to shop. Left click to sell."]
    location: "8.5,65,-1.5"
    yaw: 60
    right-actions: ["[player] shop"]
    left-actions: ["[player] sell all"]
  guide:
    base: starter
    type: WANDERING_TRADER
    name: ["{primary}&lGuide", "{letters}Click for advice."]
    location: "4.5,65,-1.5"
    yaw: 60
    actions:
      - "[message] {primary}&lGuide"
      - "[message] {letters}Harvest the best field that your rank opens, and {highlight}/sell all{letters}."
      - "[message] {letters}Money buys ranks in {highlight}/rankup{letters}. Each opens a place or raises your pay."
      - "[message] {letters}Harvests raise your level. Levels give gems for {highlight}/upgrades{letters}."
      - "[message] {letters}Keys come from {highlight}/missions {letters}and {highlight}/rewards{letters}. The crates are here."

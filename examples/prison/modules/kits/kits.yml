kits:
  miner:
    display-name: "&6Miner"
    cooldown: 1d
    items:
      - {material: STONE_PICKAXE, enchantments: {efficiency: 2}}
      - {material: LEATHER_HELMET, color: "#ff8800", equip: true}

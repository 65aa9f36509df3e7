# What /kit gives. /kitadmin create <id> makes a kit of what you carry.
kits:
  tools:
    display-name: "Spare tools"
    cooldown: 1d
    items:
      - {material: STONE_PICKAXE}
      - {material: STONE_HOE}
      - {material: TORCH, amount: 8}

# /rankup prestige opens this, if `confirm-prestige` is on in modules/core/gamerules.yml.
title: "Take prestige %next_level%?"
size: 27
items:
  goes:
    slot: 10
    material: LAVA_BUCKET
    name: "{error}What goes"
    lore:
      - "{letters}Your rank, %rank%{letters}, with its earnings and its places"
      - "{letters}%cost%"
      - "{muted}Ranks will cost x%multiplier% what they did."
  stays:
    slot: 12
    material: CHEST
    name: "{info}What stays"
    lore:
      - "{letters}The rest of your money, and your items"
      - "{letters}Your upgrades, levels, keys and skins"
  comes:
    slot: 14
    material: NETHER_STAR
    name: "{success}What comes"
    lore:
      - "{accent}Prestige %next_level%"
      - "{muted}Earnings from prestige: {letters}x%earnings% → x%next_earnings%"
      - "%rewards%"
  confirm:
    slot: 16
    material: LIME_CONCRETE
    name: "{success}Confirm: start the ladder again"
    actions: ["[player] rankup prestige confirm"]
  cancel: {slot: 22, material: RED_CONCRETE, name: "{error}Cancel", actions: ["[player] rankup"]}

# Players climb these by `order`. `reward` runs on every climb, and `first-reward` once in a
# player's life, so what could be farmed by prestige belongs in the second.
ranks:
  settler:
    display-name: "&fSettler"
    icon: WHEAT_SEEDS
    order: 1
    description: ["{letters}Reward: an iron hoe and 32 oak planks"]
    requirements:
      - {type: money, amount: 25}
    reward:
      commands:
        - give %player% iron_hoe
        - give %player% oak_planks 32
      sound: ENTITY_PLAYER_LEVELUP
    auto-rankup: false

  farmhand:
    display-name: "&eFarmhand"
    icon: WHEAT
    order: 2
    description:
      - "{letters}Reward: an iron pickaxe and 64 oak planks"
      - "{letters}The first time: a key to the skin crate"
    requirements:
      - {type: money, amount: 100}
      - {type: counter, key: farming.harvested, amount: 30, display: "Harvest %have% / %amount%"}
    reward:
      commands:
        - give %player% iron_pickaxe
        - give %player% oak_planks 64
      sound: ENTITY_PLAYER_LEVELUP
    first-reward:
      commands:
        - armorskinsadmin keys give %player% 1

  miner:
    display-name: "&7Miner"
    icon: IRON_PICKAXE
    order: 3
    description: ["{letters}Reward: an iron sword and axe, 64 stone bricks"]
    requirements:
      - {type: money, amount: 600}
      - {type: item, material: COAL, amount: 8}
    reward:
      commands:
        - give %player% iron_sword
        - give %player% iron_axe
        - give %player% stone_bricks 64
      sound: ENTITY_PLAYER_LEVELUP

  rancher:
    display-name: "&aRancher"
    icon: LEAD
    order: 4
    description: ["{letters}Reward: iron armor, 2 chests and 32 glass"]
    requirements:
      - {type: money, amount: 1500}
      - {type: counter, key: kills.mobs, amount: 10, display: "Hunt %have% / %amount% animals"}
    reward:
      commands:
        - give %player% iron_helmet
        - give %player% iron_chestplate
        - give %player% iron_leggings
        - give %player% iron_boots
        - give %player% chest 2
        - give %player% glass 32
      sound: ENTITY_PLAYER_LEVELUP

  artisan:
    display-name: "&bArtisan"
    icon: BRICKS
    order: 5
    description: ["{letters}Reward: a diamond pickaxe, 128 bricks, 16 lanterns"]
    requirements:
      - {type: money, amount: 4000}
      - {type: playtime, time: 30m}
    reward:
      commands:
        - give %player% diamond_pickaxe
        - give %player% bricks 128
        - give %player% lantern 16
      sound: ENTITY_PLAYER_LEVELUP

  merchant:
    display-name: "&6Merchant"
    icon: EMERALD
    order: 6
    description:
      - "{letters}Reward: a diamond sword and axe, 128 quartz"
      - "{letters}The first time: two keys to the skin crate"
    requirements:
      - {type: money, amount: 10000}
      - {type: item, material: RAW_GOLD, amount: 16}
    reward:
      commands:
        - give %player% diamond_sword
        - give %player% diamond_axe
        - give %player% quartz_block 128
      broadcast: "{primary}» {letters}%player% is now a %rank%{letters}!"
      sound: ENTITY_PLAYER_LEVELUP
    first-reward:
      commands:
        - armorskinsadmin keys give %player% 2

  noble:
    display-name: "&dNoble"
    icon: DIAMOND_CHESTPLATE
    order: 7
    description: ["{letters}Reward: diamond armor and 32 sea lanterns"]
    requirements:
      - {type: money, amount: 25000}
      - {type: playtime, time: 2h}
    reward:
      commands:
        - give %player% diamond_helmet
        - give %player% diamond_chestplate
        - give %player% diamond_leggings
        - give %player% diamond_boots
        - give %player% sea_lantern 32
      broadcast: "{primary}» {letters}%player% is now a %rank%{letters}!"
      sound: ENTITY_PLAYER_LEVELUP

  monarch:
    display-name: "<gradient:#ffe14d:#ff7b2e>Monarch</gradient>"
    icon: GOLDEN_HELMET
    order: 8
    description:
      - "{letters}Reward: a netherite pickaxe with Efficiency III"
      - "{letters}The first time: 50 gems"
    requirements:
      - {type: money, amount: 60000}
      - {type: counter, key: farming.harvested, amount: 5000, display: "Harvest %have% / %amount%"}
    reward:
      commands:
        - "give %player% netherite_pickaxe{Enchantments:[{id:\"minecraft:efficiency\",lvl:3s}]}"
      broadcast: "{primary}» {letters}%player% is now a %rank%{letters}!"
      effects:
        title: {text: "%rank%", subtitle: "{letters}Now try /rankup prestige"}
        sound: UI_TOAST_CHALLENGE_COMPLETE
        firework: {colours: ["#ffe14d", "#ff7b2e"], shape: star, trail: true}
    first-reward:
      money: {amount: 50, currency: gems}

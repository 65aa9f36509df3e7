# Players climb these by `order`. `reward` runs on every climb, and `first-reward` once in a
# player's life. A `multiplier` lasts until a later rank has another. The fields and mines that a
# rank opens name its position in modules/world/config.yml. `rungstone pace` shows how long each takes.
ranks:
  settler:
    display-name: "&fSettler"
    icon: WHEAT_SEEDS
    order: 1
    description:
      - "{highlight}Earnings from your rank: x%multiplier%"
      - "{letters}Gift, once: a key to the skin crate"
    requirements:
      - {type: money, amount: 250}
    multiplier: 1.1
    reward:
      message: "{primary}» {letters}You now earn {highlight}x%survivalcore_boosters_money% {letters}in all."
      effects: &fanfare {title: {text: "%rank%"}, sound: ENTITY_PLAYER_LEVELUP}
    first-reward:
      keys: {skins: 1}
      message: "{primary}» {letters}Your gift: a key to the skin crate. {muted}The crate is at /spawn."

  farmhand:
    display-name: "&eFarmhand"
    icon: CARROT
    order: 2
    description:
      - "{highlight}Opens the carrots, across the road from the wheat"
      - "{letters}Gift, once: 32 oak planks"
    requirements:
      - {type: money, amount: 1500}
    reward:
      message: "{primary}» {letters}You can now work the carrots, across the road from the wheat."
      effects: *fanfare
    first-reward:
      items: [{material: OAK_PLANKS, amount: 32}]
      message: "{primary}» {letters}Your gift: 32 oak planks."

  miner:
    display-name: "&7Miner"
    icon: IRON_PICKAXE
    order: 3
    description:
      - "{highlight}Earnings from your rank: x%multiplier%"
      - "{letters}Gift, once: an iron pickaxe, and 10 gems for Autosell"
    requirements:
      - {type: money, amount: 3500}
    multiplier: 1.2
    reward:
      message: "{primary}» {letters}You now earn {highlight}x%survivalcore_boosters_money% {letters}in all."
      effects: *fanfare
    first-reward:
      money: {amount: 10, currency: gems}
      items: [{material: IRON_PICKAXE}]
      message: "{primary}» {letters}Your gift: an iron pickaxe, and 10 gems for Autosell."

  grower:
    display-name: "&6Grower"
    icon: POTATO
    order: 4
    description:
      - "{highlight}Opens the potatoes, next to the carrots"
      - "{letters}Gift, once: 2 chests"
    requirements:
      - {type: money, amount: 6000}
    reward:
      message: "{primary}» {letters}You can now work the potatoes, next to the carrots."
      effects: *fanfare
    first-reward:
      items: [{material: CHEST, amount: 2}]
      message: "{primary}» {letters}Your gift: 2 chests."

  smith:
    display-name: "&9Smith"
    icon: ANVIL
    order: 5
    description:
      - "{highlight}Earnings from your rank: x%multiplier%"
      - "{letters}Gift, once: an iron sword and axe"
    requirements:
      - {type: money, amount: 10000}
      - {type: item, material: COAL, amount: 16, display: "Hand in %have% / %amount% coal, from /warp mine"}
    multiplier: 1.35
    reward:
      message: "{primary}» {letters}You now earn {highlight}x%survivalcore_boosters_money% {letters}in all."
      effects: *fanfare
    first-reward:
      items: [{material: IRON_SWORD}, {material: IRON_AXE}]
      message: "{primary}» {letters}Your gift: an iron sword and axe."

  planter:
    display-name: "&cPlanter"
    icon: BEETROOT
    order: 6
    description:
      - "{highlight}Opens the beetroot, past the potatoes"
      - "{letters}Gift, once: a key to the skin crate"
    requirements:
      - {type: money, amount: 16000}
    reward:
      message: "{primary}» {letters}You can now work the beetroot, past the potatoes."
      effects: *fanfare
    first-reward:
      keys: {skins: 1}
      message: "{primary}» {letters}Your gift: a key to the skin crate."

  reaper:
    display-name: "&aReaper"
    icon: SUGAR_CANE
    order: 7
    description:
      - "{highlight}Opens the sugar cane, past the melons"
      - "{letters}Gift, once: 64 stone bricks"
    requirements:
      - {type: money, amount: 27000}
    reward:
      message: "{primary}» {letters}You can now work the sugar cane, past the melons."
      effects: *fanfare
    first-reward:
      items: [{material: STONE_BRICKS, amount: 64}]
      message: "{primary}» {letters}Your gift: 64 stone bricks."

  rancher:
    display-name: "&2Rancher"
    icon: LEAD
    order: 8
    description:
      - "{highlight}Earnings from your rank: x%multiplier%"
      - "{letters}Gift, once: 25 gems for Sweep, in /upgrades"
    requirements:
      - {type: money, amount: 45000}
      - {type: counter, key: kills.mobs, amount: 10, display: "Hunt %have% / %amount% animals, at /warp pen"}
    multiplier: 1.5
    reward:
      message: "{primary}» {letters}You now earn {highlight}x%survivalcore_boosters_money% {letters}in all."
      effects: *fanfare
    first-reward:
      money: {amount: 25, currency: gems}
      message: "{primary}» {letters}Your gift: 25 gems for Sweep, in /upgrades."

  artisan:
    display-name: "&bArtisan"
    icon: MELON_SLICE
    order: 9
    description:
      - "{highlight}Opens the melons, next to the wheat"
      - "{letters}Gift, once: a diamond axe"
    requirements:
      - {type: money, amount: 90000}
    reward:
      message: "{primary}» {letters}You can now work the melons, next to the wheat."
      effects: *fanfare
    first-reward:
      items: [{material: DIAMOND_AXE, enchantments: {efficiency: 2}}]
      message: "{primary}» {letters}Your gift: a diamond axe."

  florist:
    display-name: "&dFlorist"
    icon: ALLIUM
    order: 10
    description:
      - "{highlight}Opens the lavender: /warp lavender"
      - "{letters}Gift, once: a key to the skin crate"
    requirements:
      - {type: money, amount: 300000}
    reward:
      message: "{primary}» {letters}You can now work the lavender: /warp lavender"
      effects: *fanfare
    first-reward:
      keys: {skins: 1}
      message: "{primary}» {letters}Your gift: a key to the skin crate."

  merchant:
    display-name: "&6Merchant"
    icon: GOLD_INGOT
    order: 11
    description:
      - "{highlight}Earnings from your rank: x%multiplier%"
      - "{letters}Gift, once: 15 gems"
    requirements:
      - {type: money, amount: 600000}
    multiplier: 1.75
    reward:
      message: "{primary}» {letters}You now earn {highlight}x%survivalcore_boosters_money% {letters}in all."
      broadcast: "{primary}» {letters}%player% is now a %rank%{letters}!"
      effects: *fanfare
    first-reward:
      money: {amount: 15, currency: gems}
      message: "{primary}» {letters}Your gift: 15 gems."

  prospector:
    display-name: "&eProspector"
    icon: GOLD_ORE
    order: 12
    description:
      - "{highlight}Opens the deep mine: /warp deep-mine"
      - "{letters}Gift, once: a diamond pickaxe"
    requirements:
      - {type: money, amount: 800000}
    reward:
      message: "{primary}» {letters}You can now work the deep mine: /warp deep-mine"
      effects: *fanfare
    first-reward:
      items: [{material: DIAMOND_PICKAXE, enchantments: {efficiency: 3}}]
      message: "{primary}» {letters}Your gift: a diamond pickaxe."

  steward:
    display-name: "&9Steward"
    icon: BELL
    order: 13
    description:
      - "{highlight}Earnings from your rank: x%multiplier%"
      - "{letters}Gift, once: 2 keys to the skin crate"
    requirements:
      - {type: money, amount: 1500000}
      - {type: item, material: RAW_GOLD, amount: 128}
    multiplier: 2
    reward:
      message: "{primary}» {letters}You now earn {highlight}x%survivalcore_boosters_money% {letters}in all."
      effects: *fanfare
    first-reward:
      keys: {skins: 2}
      message: "{primary}» {letters}Your gift: 2 keys to the skin crate."

  forager:
    display-name: "&4Forager"
    icon: RED_MUSHROOM
    order: 14
    description:
      - "{highlight}Opens the mushrooms: /warp mushrooms"
      - "{letters}Gift, once: 20 gems"
    requirements:
      - {type: money, amount: 4000000}
    reward:
      message: "{primary}» {letters}You can now work the mushrooms: /warp mushrooms"
      effects: *fanfare
    first-reward:
      money: {amount: 20, currency: gems}
      message: "{primary}» {letters}Your gift: 20 gems."

  noble:
    display-name: "&5Noble"
    icon: DIAMOND_CHESTPLATE
    order: 15
    description:
      - "{highlight}Earnings from your rank: x%multiplier%"
      - "{letters}Gift, once: 2 keys to the skin crate"
    requirements:
      - {type: money, amount: 5500000}
    multiplier: 2.5
    reward:
      message: "{primary}» {letters}You now earn {highlight}x%survivalcore_boosters_money% {letters}in all."
      broadcast: "{primary}» {letters}%player% is now a %rank%{letters}!"
      effects: *fanfare
    first-reward:
      keys: {skins: 2}
      message: "{primary}» {letters}Your gift: 2 keys to the skin crate."

  jeweller:
    display-name: "&3Jeweller"
    icon: EMERALD
    order: 16
    description:
      - "{highlight}Opens the crystal mine: /warp crystal-mine"
      - "{letters}Gift, once: a netherite pickaxe"
    requirements:
      - {type: money, amount: 7500000}
    reward:
      message: "{primary}» {letters}You can now work the crystal mine: /warp crystal-mine"
      effects: *fanfare
    first-reward:
      items: [{material: NETHERITE_PICKAXE, enchantments: {efficiency: 4}}]
      message: "{primary}» {letters}Your gift: a netherite pickaxe."

  duke:
    display-name: "&6Duke"
    icon: TORCHFLOWER
    order: 17
    description:
      - "{highlight}Opens the torchflowers: /warp torchflowers"
      - "{letters}Gift, once: 30 gems"
    requirements:
      - {type: money, amount: 15000000}
    reward:
      message: "{primary}» {letters}You can now work the torchflowers: /warp torchflowers"
      effects: *fanfare
    first-reward:
      money: {amount: 30, currency: gems}
      message: "{primary}» {letters}Your gift: 30 gems."

  monarch:
    display-name: "<gradient:#ffe14d:#ff7b2e>Monarch</gradient>"
    icon: GOLDEN_HELMET
    order: 18
    description:
      - "{highlight}Earnings from your rank: x%multiplier%"
      - "{letters}Gift, once: 3 keys to the skin crate"
    requirements:
      - {type: money, amount: 19000000}
    multiplier: 3
    reward:
      message: "{primary}» {letters}You now earn {highlight}x%survivalcore_boosters_money% {letters}in all."
      broadcast: "{primary}» {letters}%player% is now a %rank%{letters}!"
      effects:
        title: {text: "%rank%", subtitle: "{letters}Now try /rankup prestige"}
        sound: UI_TOAST_CHALLENGE_COMPLETE
        firework: {colours: ["#ffe14d", "#ff7b2e"], shape: star, trail: true}
    first-reward:
      keys: {skins: 3}
      message: "{primary}» {letters}Your gift: 3 keys to the skin crate."

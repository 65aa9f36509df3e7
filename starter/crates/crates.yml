# Crates with any prizes. To bind one to a block, look at it and type /cratesadmin block add <id>.
crates:
  harvest:
    display-name: "&aHarvest crate"
    blocks: ["starter,-6,65,6"]
    pity: {tier: epic, after: 15}
    # A prize is a reward with a `weight`. `limit` is for each player.
    prizes:
      gems: {weight: 45, icon: AMETHYST_SHARD, money: {amount: 2, currency: gems}}
      experience:
        weight: 25
        display-name: "250 experience"
        icon: EXPERIENCE_BOTTLE
        variables: {exp: 250}
      booster:
        weight: 15
        tier: rare
        display-name: "Money booster"
        icon: BLAZE_POWDER
        commands: ["boostersadmin give %player% money 1.5 5m"]
      purse: {weight: 9, tier: rare, icon: AMETHYST_CLUSTER, money: {amount: 6, currency: gems}}
      skin:
        weight: 5
        tier: epic
        display-name: "Skin crate key"
        icon: TRIPWIRE_HOOK
        keys: {skins: 1}
      hoard: {weight: 1, tier: legendary, icon: BUDDING_AMETHYST, money: {amount: 40, currency: gems}}
  vote:
    display-name: "&bVote crate"
    blocks: ["starter,-8,65,4"]
    pity: {tier: rare, after: 10}
    prizes:
      cash: {weight: 50, icon: GOLD_INGOT, money: 2000}
      lanterns: {weight: 30, items: [{material: LANTERN, amount: 8}]}
      gems: {weight: 15, tier: rare, icon: EMERALD, money: {amount: 5, currency: gems}}
      shovel:
        weight: 4.5
        tier: epic
        items: [{material: IRON_SHOVEL, enchantments: {efficiency: 3}}]
      pickaxe:
        weight: 0.5
        tier: legendary
        limit: 1
        items: [{material: DIAMOND_PICKAXE, enchantments: {efficiency: 5}, unbreakable: true}]

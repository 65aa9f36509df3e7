# Crates with any prizes. To bind one to a block, look at it and type /cratesadmin block add <id>.
crates:
  vote:
    display-name: "&bVote crate"
    pity: {tier: rare, after: 10}
    # A prize is a reward with a `weight`. `limit` is for each player.
    prizes:
      cash: {weight: 50, icon: GOLD_INGOT, money: 100}
      bread: {weight: 30, items: [{material: BREAD, amount: 8}]}
      gems: {weight: 15, tier: rare, icon: EMERALD, money: {amount: 2, currency: gems}}
      shovel:
        weight: 4.5
        tier: epic
        items: [{material: IRON_SHOVEL, enchantments: {efficiency: 3}}]
      pickaxe:
        weight: 0.5
        tier: legendary
        limit: 1
        items: [{material: DIAMOND_PICKAXE, enchantments: {efficiency: 5}, unbreakable: true}]

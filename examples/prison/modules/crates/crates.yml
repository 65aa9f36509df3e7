# The weights of each crate add up to 100, so each is also a chance in percent.
crates:
  vote:
    display-name: "&bVote crate"
    prizes:
      cash: {weight: 70, icon: GOLD_NUGGET, money: 100}
      coal: {display-name: "32 coal", weight: 25, items: [{material: COAL, amount: 32}]}
      pickaxe:
        weight: 5
        tier: rare
        items: [{material: IRON_PICKAXE, enchantments: {efficiency: 2}}]
  rank:
    display-name: "&6Rank crate"
    icon: ENDER_CHEST
    prizes:
      cash: {weight: 70, icon: GOLD_INGOT, money: 300}
      diamonds:
        display-name: "12 diamonds"
        weight: 28
        tier: rare
        items: [{material: DIAMOND, amount: 12}]
      pickaxe:
        weight: 2
        tier: legendary
        items: [{material: NETHERITE_PICKAXE, enchantments: {efficiency: 5}}]

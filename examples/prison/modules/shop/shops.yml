# Gold, diamond and emerald ore need an iron pickaxe or a better one.
shops:
  supplies:
    display-name: "&6Supplies"
    icon: IRON_PICKAXE
    items:
      iron: {material: IRON_PICKAXE, price: 200}
      diamond:
        material: DIAMOND_PICKAXE
        enchantments: {efficiency: 3}
        price: 4000
        requirements: [{type: rank, rank: c}]
      key: {display-name: "&6Rank key", icon: TRIPWIRE_HOOK, price: 2000, keys: {rank: 1}}

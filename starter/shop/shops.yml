# What /shop sells. An entry is an item or a reward, with a price.
shops:
  blocks:
    display-name: "Blocks"
    icon: BRICKS
    items:
      planks: {material: OAK_PLANKS, amount: 16, price: 30}
      glass: {material: GLASS, amount: 16, price: 40}
      bricks: {material: STONE_BRICKS, amount: 16, price: 40}
      torches: {material: TORCH, amount: 8, price: 20}
      chest: {material: CHEST, price: 50}
  keys:
    display-name: "Keys"
    icon: TRIPWIRE_HOOK
    items:
      votekey:
        display-name: "Vote key"
        icon: TRIPWIRE_HOOK
        price: {amount: 5, currency: gems}
        cooldown: 1d
        keys: {vote: 1}

# What /upgrades sells. Each level costs `price-multiplier` times as much as the one before.
upgrades:
  autosell:
    display-name: "Autosell"
    description: "{muted}Does /sell all for you every few seconds."
    requirements: [{type: rank, position: 3}]
    price: {amount: 10, currency: gems}
  fortune:
    display-name: "Fortune"
    description: "{muted}Crops and ore drop more."
    max-level: 10
    percent: 10
    price: {amount: 4, currency: gems}
    price-multiplier: 1.5
  efficiency:
    display-name: "Efficiency"
    description: "{muted}You break ore, stone and melons sooner."
    max-level: 5
    price: {amount: 6, currency: gems}
    price-multiplier: 1.8
  area:
    display-name: "Sweep"
    description: "{muted}One swing harvests a square, in any field or mine."
    requirements: [{type: rank, position: 8}]
    max-level: 2
    price: {amount: 25, currency: gems}
    price-multiplier: 12
  keyfinder:
    type: chance
    display-name: "Key finder"
    description: ["{muted}Now and then you find a key to the skin crate.", "{muted}Each block of a Sweep counts."]
    icon: TRIPWIRE_HOOK
    requirements: [{type: rank, position: 9}]
    max-level: 5
    percent: 0.002
    price: {amount: 12, currency: gems}
    reward: {keys: {skins: 1}, sound: BLOCK_AMETHYST_BLOCK_CHIME}
  gemfinder:
    type: chance
    display-name: "Gem finder"
    description: ["{muted}Now and then you find a gem.", "{muted}Each block of a Sweep counts."]
    icon: AMETHYST_SHARD
    requirements: [{type: rank, position: 8}]
    max-level: 5
    percent: 0.02
    price: {amount: 10, currency: gems}
    reward:
      money: {amount: 1, currency: gems}
      actionbar: "{accent}You found a gem!"
      sound: BLOCK_AMETHYST_BLOCK_CHIME

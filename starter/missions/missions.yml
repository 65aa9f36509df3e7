# Each day and week, everyone gets the same few of these. A mission is a reward block with a target.
missions:
  daily_harvest:
    display-name: "Harvest"
    icon: WHEAT
    description: "{letters}Break crops or ore."
    stat: farming.harvested
    amount: 1500-3000
    pool: DAILY
    money: {amount: 5, currency: gems}
    keys: {harvest: 1}
  daily_wheat:
    display-name: "Daily bread"
    icon: BREAD
    description: "{letters}Harvest wheat."
    stat: farming.wheat_farming.harvested
    amount: 150-250
    pool: DAILY
    money: {amount: 5, currency: gems}
    keys: {harvest: 1}
  daily_mine:
    display-name: "A shift underground"
    icon: IRON_PICKAXE
    description: "{letters}Dig in any mine."
    stat: mines.blocks
    amount: 150-300
    pool: DAILY
    money: {amount: 5, currency: gems}
    keys: {harvest: 1}
  daily_hunt:
    display-name: "Hunter"
    icon: IRON_SWORD
    description: "{letters}Hunt animals in the pen."
    stat: kills.mobs
    amount: 10-20
    pool: DAILY
    money: {amount: 5, currency: gems}
    keys: {harvest: 1}
  daily_crates:
    display-name: "Lucky day"
    icon: CHEST
    description: "{letters}Open the harvest crate."
    stat: crates.harvest.opened
    amount: 2-4
    pool: DAILY
    money: {amount: 5, currency: gems}
    keys: {skins: 1}
  daily_learning:
    display-name: "Practice"
    icon: EXPERIENCE_BOTTLE
    description: "{letters}Earn experience."
    stat: exp
    amount: 4000-8000
    pool: DAILY
    money: {amount: 5, currency: gems}
    keys: {harvest: 1}
  weekly_harvest:
    display-name: "Full barns"
    icon: HAY_BLOCK
    description: "{letters}Break crops or ore."
    stat: farming.harvested
    amount: 40000-80000
    pool: WEEKLY
    money: {amount: 25, currency: gems}
    keys: {skins: 2}
  weekly_mine:
    display-name: "Down to bedrock"
    icon: DIAMOND_PICKAXE
    description: "{letters}Dig in any mine."
    stat: mines.blocks
    amount: 3000-6000
    pool: WEEKLY
    money: {amount: 25, currency: gems}
    keys: {skins: 2}
  weekly_missions:
    display-name: "Reliable"
    icon: WRITABLE_BOOK
    description: "{letters}Claim daily missions."
    stat: missions.daily.completed
    amount: 8-12
    pool: WEEKLY
    money: {amount: 25, currency: gems}
    keys: {skins: 2}
  weekly_ranks:
    display-name: "Climber"
    icon: LADDER
    description: "{letters}Climb ranks."
    stat: rankup.ranks
    amount: 6-10
    pool: WEEKLY
    money: {amount: 25, currency: gems}
    keys: {skins: 2}

# `reward`, each milestone and `infinite-milestone` are reward blocks. Multipliers apply to their
# money, and %money% is what was paid.
categories:
  wheat_farming:
    type: BLOCK
    display-name: "&eWheat"
    icon: WHEAT
    description: "{muted}East of the plaza"
    tracked: [WHEAT]
    require-max-growth: true
    reward-every: 10
    reward: &regular
      money: 10
      variables: {exp: 20}
      actionbar: "{success}+%money_formatted% {muted}from %category%"
      sound: ENTITY_EXPERIENCE_ORB_PICKUP|0.5|1.2
    milestones: &milestones
      novice:
        display-name: "&fNovice"
        required-count: 100
        money: 100
        message: "{primary}» {letters}You were paid {success}%money_formatted%{letters}."
        sound: &fanfare ENTITY_PLAYER_LEVELUP|1|1.4
      skilled:
        display-name: "&aSkilled"
        required-count: 1000
        keys: {harvest: 1}
        message: &key "{primary}» {letters}You got a key to the harvest crate. <click:run_command:/crates>See /crates."
        sound: *fanfare
    infinite-milestone: &infinite
      enabled: true
      interval: 2000
      keys: {harvest: 1}
      message: *key
      sound: *fanfare

  carrot_farming:
    type: BLOCK
    display-name: "&6Carrots"
    icon: CARROT
    description: ["{muted}East of the plaza", "{muted}The rank Farmhand may work here."]
    tracked: [CARROTS]
    require-max-growth: true
    reward-every: 10
    reward: {<<: *regular, money: 12, variables: {exp: 20}}
    milestones: *milestones
    infinite-milestone: {<<: *infinite, interval: 2000}

  potato_farming:
    type: BLOCK
    display-name: "&ePotatoes"
    icon: POTATO
    description: ["{muted}East of the plaza", "{muted}The rank Grower may work here."]
    tracked: [POTATOES]
    require-max-growth: true
    reward-every: 10
    reward: {<<: *regular, money: 15, variables: {exp: 20}}
    milestones: *milestones
    infinite-milestone: {<<: *infinite, interval: 2000}

  beetroot_farming:
    type: BLOCK
    display-name: "&cBeetroot"
    icon: BEETROOT
    description: ["{muted}East of the plaza", "{muted}The rank Planter may work here."]
    tracked: [BEETROOTS]
    require-max-growth: true
    reward-every: 20
    reward: {<<: *regular, money: 40, variables: {exp: 40}}
    milestones: *milestones
    infinite-milestone: {<<: *infinite, interval: 2000}

  cane_farming:
    type: BLOCK
    display-name: "&aSugar cane"
    icon: SUGAR_CANE
    description: ["{muted}Far down the east road", "{muted}The rank Reaper may work here."]
    tracked: [SUGAR_CANE]
    count-above: true
    reward-every: 45
    reward: {<<: *regular, money: 45, variables: {exp: 45}}
    milestones: *milestones
    infinite-milestone: {<<: *infinite, interval: 6000}

  melon_farming:
    type: BLOCK
    display-name: "&aMelons"
    icon: MELON_SLICE
    description: ["{muted}Far down the east road", "{muted}The rank Artisan may work here."]
    tracked: [MELON]
    reward-every: 10
    reward: {<<: *regular, money: 80, variables: {exp: 60}}
    milestones: *milestones
    infinite-milestone: {<<: *infinite, interval: 1500}

  lavender_farming:
    type: BLOCK
    display-name: "&dLavender"
    icon: ALLIUM
    description: ["{muted}/warp lavender", "{muted}The rank Florist may work here."]
    tracked: [ALLIUM]
    reward-every: 100
    reward: {<<: *regular, money: 300, variables: {exp: 200}}
    milestones: *milestones
    infinite-milestone: {<<: *infinite, interval: 15000}

  mushroom_farming:
    type: BLOCK
    display-name: "&cMushrooms"
    icon: RED_MUSHROOM
    description: ["{muted}/warp mushrooms", "{muted}The rank Forager may work here."]
    tracked: [RED_MUSHROOM]
    reward-every: 100
    reward: {<<: *regular, money: 600, variables: {exp: 250}}
    milestones: *milestones
    infinite-milestone: {<<: *infinite, interval: 15000}

  torchflower_farming:
    type: BLOCK
    display-name: "&6Torchflowers"
    icon: TORCHFLOWER
    description: ["{muted}/warp torchflowers", "{muted}The rank Duke may work here."]
    tracked: [TORCHFLOWER]
    reward-every: 100
    reward: {<<: *regular, money: 1500, variables: {exp: 300}}
    milestones: *milestones
    infinite-milestone: {<<: *infinite, interval: 15000}

  mining:
    type: BLOCK
    display-name: "&7Mining"
    icon: IRON_PICKAXE
    description: "{muted}The mine, west of the plaza"
    tracked: [STONE, COAL_ORE, IRON_ORE]
    reward-every: 10
    reward: {<<: *regular, money: 20, variables: {exp: 30}}
    milestones: *milestones
    infinite-milestone: {<<: *infinite, interval: 1500}

  treasure_mining:
    type: BLOCK
    display-name: "&bPrecious ore"
    icon: DIAMOND
    description: "{muted}Mostly in the deep mine and the crystal mine"
    tracked: [GOLD_ORE, REDSTONE_ORE, LAPIS_ORE, DIAMOND_ORE, EMERALD_ORE, NETHER_QUARTZ_ORE]
    reward-every: 50
    reward: {<<: *regular, money: 300, variables: {exp: 150}}
    milestones: *milestones
    infinite-milestone: {<<: *infinite, interval: 10000}

  hunting:
    type: ENTITY
    display-name: "&cHunting"
    icon: IRON_SWORD
    description: "{muted}The pen, north of the plaza"
    tracked: [COW, PIG, SHEEP, CHICKEN]
    reward-every: 5
    reward: {<<: *regular, money: 60, variables: {exp: 60}}
    milestones: *milestones
    infinite-milestone: {<<: *infinite, interval: 250}

# `reward`, each milestone and `infinite-milestone` are reward blocks. Boosters multiply their
# money and experience, and %money% is what was paid.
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
      actionbar: "{success}+%money_formatted% {muted}for %count% %category%"
      sound: ENTITY_EXPERIENCE_ORB_PICKUP|0.5|1.2
    milestones: &milestones
      novice:
        display-name: "&fNovice"
        required-count: 25
        money: 25
        message: &paid "{primary}» {letters}You were paid {success}%money_formatted%{letters}."
        sound: &fanfare ENTITY_PLAYER_LEVELUP|1|1.4
      skilled:
        display-name: "&aSkilled"
        required-count: 250
        money: 200
        message: *paid
        sound: *fanfare
      master:
        display-name: "&6Master"
        required-count: 2500
        money: 1500
        message: *paid
        sound: *fanfare
    infinite-milestone: &infinite
      enabled: true
      interval: 1000
      money: 500
      message: "{primary}» {letters}%count% %category%! {success}+%money_formatted%"
      sound: *fanfare

  carrot_farming:
    type: BLOCK
    display-name: "&6Carrots"
    icon: CARROT
    description: "{muted}East of the plaza"
    tracked: [CARROTS]
    require-max-growth: true
    reward-every: 10
    reward: {<<: *regular, money: 10}
    milestones: *milestones
    infinite-milestone: *infinite

  potato_farming:
    type: BLOCK
    display-name: "&ePotatoes"
    icon: POTATO
    description: "{muted}East of the plaza"
    tracked: [POTATOES]
    require-max-growth: true
    reward-every: 10
    reward: {<<: *regular, money: 10}
    milestones: *milestones
    infinite-milestone: *infinite

  beetroot_farming:
    type: BLOCK
    display-name: "&cBeetroot"
    icon: BEETROOT
    description: "{muted}East of the plaza"
    tracked: [BEETROOTS]
    require-max-growth: true
    reward-every: 10
    reward: {<<: *regular, money: 10}
    milestones: *milestones
    infinite-milestone: *infinite

  melon_farming:
    type: BLOCK
    display-name: "&aMelons"
    icon: MELON_SLICE
    description: "{muted}Far down the east road"
    tracked: [MELON]
    reward-every: 10
    reward: {<<: *regular, money: 15}
    milestones: *milestones
    infinite-milestone: *infinite

  cane_farming:
    type: BLOCK
    display-name: "&aSugar cane"
    icon: SUGAR_CANE
    description: "{muted}Far down the east road"
    tracked: [SUGAR_CANE]
    count-above: true
    reward-every: 30
    reward: {<<: *regular, money: 10}
    milestones: *milestones
    infinite-milestone: *infinite

  mining:
    type: BLOCK
    display-name: "&7Mining"
    icon: IRON_PICKAXE
    description: "{muted}The mine, west of the plaza"
    tracked: [STONE, COAL_ORE, IRON_ORE, GOLD_ORE, DIAMOND_ORE]
    reward-every: 10
    reward: {<<: *regular, money: 15}
    milestones: *milestones
    infinite-milestone: *infinite

  hunting:
    type: ENTITY
    display-name: "&cHunting"
    icon: IRON_SWORD
    description: "{muted}The pen, north of the plaza"
    tracked: [COW, PIG, SHEEP, CHICKEN]
    reward-every: 5
    reward: {<<: *regular, money: 20}
    milestones: *milestones
    infinite-milestone: *infinite

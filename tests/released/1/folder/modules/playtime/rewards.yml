# Each is a reward block that can be claimed once, after `required-playtime`.
rewards:
  newcomer:
    display-name: "&fNewcomer"
    icon: WHEAT_SEEDS
    description: "{letters}$250 and 16 bone meal"
    required-playtime: "30m"
    money: 250
    commands:
      - give %player% bone_meal 16
    sound: ENTITY_PLAYER_LEVELUP
    auto-claim: false
  first_hour:
    display-name: "&aFirst hour"
    icon: CLOCK
    description: "{letters}$750, a crate key and a x1.5 money booster"
    required-playtime: "1h"
    money: 750
    commands:
      - boostersadmin give %player% money 1.5 30m
      - armorskinsadmin keys give %player% 1
    sound: ENTITY_PLAYER_LEVELUP
    auto-claim: false
  five_hours:
    display-name: "&bFive hours"
    icon: COMPASS
    description: "{letters}$4,000 and 10 gems"
    required-playtime: "5h"
    money: 4000
    commands:
      - eco give %player% 10 gems
    sound: ENTITY_PLAYER_LEVELUP
    auto-claim: false
  veteran:
    display-name: "&dVeteran"
    icon: SHIELD
    description: "{letters}$20,000 and 40 gems"
    required-playtime: "25h"
    money: 20000
    commands:
      - eco give %player% 40 gems
    sound: ENTITY_PLAYER_LEVELUP
    auto-claim: false
  legend:
    display-name: "&6Legend"
    icon: BEACON
    description: "{letters}$100,000 and 150 gems"
    required-playtime: "100h"
    money: 100000
    commands:
      - eco give %player% 150 gems
    sound: ENTITY_PLAYER_LEVELUP
    auto-claim: false

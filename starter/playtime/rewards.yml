# Each is a reward block that can be claimed once, after `required-playtime`.
rewards:
  newcomer:
    display-name: "&fHalf an hour"
    icon: WHEAT_SEEDS
    description: "{letters}10 gems"
    required-playtime: 30m
    money: {amount: 10, currency: gems}
    sound: ENTITY_PLAYER_LEVELUP
  first_hour:
    display-name: "&aFirst hour"
    icon: CLOCK
    description: "{letters}15 gems and a key to the skin crate"
    required-playtime: 1h
    money: {amount: 15, currency: gems}
    keys: {skins: 1}
    sound: ENTITY_PLAYER_LEVELUP
  five_hours:
    display-name: "&bFive hours"
    icon: COMPASS
    description: "{letters}50 gems and 2 keys to the skin crate"
    required-playtime: 5h
    money: {amount: 50, currency: gems}
    keys: {skins: 2}
    sound: ENTITY_PLAYER_LEVELUP
  veteran:
    display-name: "&dVeteran"
    icon: SHIELD
    description: "{letters}200 gems and 5 keys to the skin crate"
    required-playtime: 25h
    money: {amount: 200, currency: gems}
    keys: {skins: 5}
    sound: ENTITY_PLAYER_LEVELUP
  legend:
    display-name: "&6Legend"
    icon: BEACON
    description: "{letters}750 gems and 10 keys to the skin crate"
    required-playtime: 100h
    money: {amount: 750, currency: gems}
    keys: {skins: 10}
    sound: ENTITY_PLAYER_LEVELUP

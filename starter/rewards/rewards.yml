# What /rewards gives. Each is a reward block. `streaks` adds to it for claims in a row.
rewards:
  daily:
    display-name: "Daily reward"
    period: DAILY
    money: {amount: 4, currency: gems}
    keys: {harvest: 1}
    streaks:
      2: {keys: {skins: 1}}
      4: {money: {amount: 15, currency: gems}}
      7: {money: {amount: 30, currency: gems}, keys: {skins: 2}}
    streak-cycle: 7
  weekly:
    display-name: "Weekly reward"
    period: WEEKLY
    requirements: [{type: playtime, time: 30m}]
    keys: {skins: 1, vote: 1}
    streaks:
      4: {money: {amount: 50, currency: gems}}
    streak-cycle: 4
  monthly:
    display-name: "Monthly reward"
    period: MONTHLY
    requirements: [{type: playtime, time: 2h}]
    money: {amount: 25, currency: gems}
    keys: {skins: 2}

# What the levels of a variable in modules/variables/variables.yml pay.
levels:
  exp:
    each:
      money: {amount: 2, currency: gems}
      message: "{primary}» {accent}+%money_formatted% {letters}to spend in /upgrades."
      sound: ENTITY_PLAYER_LEVELUP|0.6|1.6
    every:
      5: {keys: {harvest: 1}}
      10: {keys: {skins: 1}}

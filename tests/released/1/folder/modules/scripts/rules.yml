# A rule runs its tokens when its trigger fires and its conditions hold.
#
# rules:
#   level_up:
#     trigger: {type: variable-change, variable: exp.current_level, on: [increased]}
#     conditions: []
#     tokens: ["MESSAGE:{success}Level {exp.current_level}!"]
rules:
  first_wish:
    trigger: {type: chat, keyword: wish}
    once: true
    tokens: ["ADDVAL:wishes|1"]
  rare_wish:
    trigger: {type: chat, keyword: wish}
    cooldown: 36500d
    tokens: ["ADDVAL:wishes|10"]
  every_wish:
    trigger: {type: chat, keyword: wish}
    tokens: ["ADDVAL:wishes|100"]
  order:
    trigger: {type: chat, keyword: order}
    tokens: ["WAIT:60", "MONEY:7", "MESSAGE:Delivered: %message%"]

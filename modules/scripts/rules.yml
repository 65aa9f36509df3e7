# A rule runs its tokens when its trigger fires and its conditions hold.
#
# rules:
#   level_up:
#     trigger: {type: variable-change, variable: exp.current_level, on: [increased]}
#     conditions: []
#     tokens: ["MESSAGE:{success}Level {exp.current_level}!"]
rules: {}

# What /rewards gives, and what levels pay. Each is a reward block:
#
# rewards:
#   daily:
#     money: 100
#     streaks: {7: {keys: {skins: 1}}}
#     streak-cycle: 7
# levels:
#   exp: {each: {money: 10}}
rewards: {}
levels: {}

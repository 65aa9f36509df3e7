# Figures that players can click. Stand where you want one, look the way that it should look, and
# type /npc create <id> <type>. That writes an entry here, like this:
#
# npcs:
#   guide:
#     type: VILLAGER
#     name: "&6Guide"
#     location: "3.5,65,0.5"
#     actions: ["[player] menu"]
npcs: {}

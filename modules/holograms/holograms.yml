# Floating text. Stand where you want one, and type /hologram create <id> <text>. That writes an
# entry here, like this:
#
# holograms:
#   welcome:
#     location: "0.5,66.25,0.5"
#     lines: ["&6Welcome, %player_name%!"]
holograms: {}

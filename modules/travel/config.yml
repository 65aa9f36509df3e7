# The node rungstone.homes.<n> gives a player n homes instead.
homes: 0
# /tpa asks to teleport to another player.
tpa: false
tpa-expires-after: 1m
# /back returns to where a player last teleported from, or died.
back: false

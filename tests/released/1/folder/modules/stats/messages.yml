# For the console. Players get the menu.
header: "%prefix%{letters}%player%'s statistics"
line: "%name%{muted}: {letters}%value% {muted}(position %position%)"

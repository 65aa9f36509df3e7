joined: "&8[{success}+&8] {muted}%player%"
left: "&8[{error}-&8] {muted}%player%"
list: "%prefix%{letters}%count% online: %names%"
say: "{accent}[%sender%] {letters}%message%"
broadcast: "%prefix%{highlight}%message%"
tell:
  sent: "{muted}To %player%: {letters}%message%"
  received: "<click:suggest_command:/tell %sender% >{muted}From %sender%: {letters}%message%"
mute:
  done: "%prefix%{success}Muted %player%."
  longer: "%prefix%{error}They are already muted for longer. Unmute them first."
  lifted: "%prefix%{success}%player% can speak again."
  told: "%prefix%{error}You are muted."
  told-timed: "%prefix%{error}You are muted for another %time%."

joined: "&8[{success}+&8] {muted}%player%"
left: "&8[{error}-&8] {muted}%player%"
list: "%prefix%{letters}%count% online: %names%"
say: "{accent}[%sender%] {letters}%message%"
broadcast: "%prefix%{highlight}%message%"
tell:
  nobody: "%prefix%{error}There is nobody to reply to."
  sent: "{muted}To %player%: {letters}%message%"
  received: "<click:suggest_command:/tell %sender% >{muted}From %sender%: {letters}%message%"
mute:
  done: "%prefix%{success}Muted %player%."
  longer: "%prefix%{error}They are already muted for longer. Unmute them first."
  lifted: "%prefix%{success}%player% can speak again."
  told: "%prefix%{error}You are muted."
  told-timed: "%prefix%{error}You are muted for another %time%."
ignore:
  begun: "%prefix%{letters}You ignore %player% now. Type it again to stop."
  ended: "%prefix%{letters}You no longer ignore %player%."
  refused: "%prefix%{error}You can ignore up to %most% other players."
  list: "%prefix%{letters}You ignore %count% <plural:count:player:players>. %names%"
slow:
  "on": "%prefix%{letters}Slow mode is on: one line every %time%."
  "off": "%prefix%{letters}Slow mode is off."
  wait: "%prefix%{error}Slow mode is on. Wait %time%."

no-reason: "No reason was given."
kick:
  done: "%prefix%{success}Kicked %player%."
  screen: ["{error}You were kicked.", "{letters}%reason%"]
ban:
  done: "%prefix%{success}Banned %player%."
  longer: "%prefix%{error}They are already banned for longer. Pardon them first."
  lifted: "%prefix%{success}%player% is no longer banned."
  absent: "%prefix%{error}%player% is not banned."
  screen: ["{error}You are banned.", "{letters}%reason%"]
  screen-timed: ["{error}You are banned for another %time%.", "{letters}%reason%"]
whitelist:
  enabled: "%prefix%{success}The whitelist is on."
  disabled: "%prefix%{success}The whitelist is off."
  added: "%prefix%{success}Added %name% to the whitelist."
  removed: "%prefix%{success}Removed %name% from the whitelist."
  absent: "%prefix%{error}%name% is not on the whitelist."
  bad-name: "%prefix%{error}'%input%' cannot be a player's name."
  list: "%prefix%{letters}%count% on the whitelist: %names%"
  screen: "{error}You are not on this server's whitelist."
address:
  banned: "%prefix%{success}Banned the address %address%."
  lifted: "%prefix%{success}The address %address% is no longer banned."
  absent: "%prefix%{error}That address is not banned. {muted}%addresses%"
  unknown: "%prefix%{error}The address of %player% is not known yet."
warn:
  told: "%prefix%{error}You have been warned: {letters}%reason%"
  done: "%prefix%{success}Warned %player%, who has %count% <plural:count:warning:warnings>."
history:
  header: "%prefix%{letters}%player% has %count% <plural:count:entry:entries> on record."
  line: "{muted}%date% {letters}%reason% {muted}%details%"
vanish:
  "on": "%prefix%{success}You are hidden from everyone."
  "off": "%prefix%{letters}Everyone can see you again."

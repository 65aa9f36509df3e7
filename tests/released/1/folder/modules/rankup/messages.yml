no-rank: "&7Newcomer"
no-next-rank: "&7None"
promoted: "%prefix%{success}You ranked up to %rank%{success}!"
ready: "%prefix%<click:run_command:/rankup claim>{letters}You can be %rank%! Type /rankup claim."
unmet: ["%prefix%{error}You cannot rank up to %rank% {error}yet:", "%requirements%"]
at-top: "%prefix%{warning}You have the highest rank. {muted}See /rankup prestige."
rank-gone: "%prefix%{error}Your rank '%rank%' is no longer on the ladder. Ask the staff to set one."

# A requirement's own `display` takes the place of its line here, and may use %have% and %amount%.
requirement:
  met: "{success}✔ {letters}%requirement%"
  unmet: "{error}✘ {letters}%requirement%"
  money: "Pay %amount% {muted}(you have %have%)"
  free: "Free"
  unaffordable: "More money than anyone can hold"
  playtime: "Play for %amount% {muted}(you have %have%)"
  permission: "Have the permission %node%"
  placeholder: "%condition%"
  counter: "%counter%: %have% / %amount%"
  item: "Hand in %amount% %material% {muted}(you have %have%)"
  broken: "Not set up correctly. Tell the staff."

prestige:
  done: "%prefix%{accent}You are now prestige %level%. {letters}The ladder starts again."
  disabled: "%prefix%{error}Prestige is disabled on this server."
  not-top: "%prefix%{error}Reach the highest rank before you prestige."
  maxed: "%prefix%{error}You have the highest prestige there is."
admin:
  info: "%prefix%{letters}%player%: rank %rank% (%height% of %total%), prestige %level%"
  info-gone: "%prefix%{warning}%player%: rank %rank%, which ranks.yml lacks; prestige %level%"

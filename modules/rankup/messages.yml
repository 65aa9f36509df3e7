no-rank: "&7Newcomer"
no-next-rank: "&7None"
promoted: "%prefix%{success}You ranked up to %rank%{success}!"
ready: "%prefix%<click:run_command:/rankup claim>{letters}You can be %rank%! Type /rankup claim."
unmet: ["%prefix%{error}You cannot rank up to %rank% {error}yet:", "%requirements%"]
at-top: "%prefix%{warning}You have the highest rank. {muted}See /rankup prestige."
rank-gone: "%prefix%{error}Your rank '%rank%' is no longer on the ladder. Ask the staff to set one."

# What /boosters calls each lasting multiplier.
origin:
  rank: "Rank %rank%"
  prestige: "Prestige %level%"

prestige:
  ready: "%prefix%<click:run_command:/rankup prestige>{accent}You can prestige! {letters}Type /rankup prestige."
  multiplier: "%prefix%{letters}Your earnings from prestige are now {highlight}x%multiplier%{letters}."
  # What %survivalcore_rankup_prestige_mark% shows.
  mark: "{accent}✦%level% "
  done: "%prefix%{accent}You are now prestige %level%. {letters}The ladder starts again."
  disabled: "%prefix%{error}Prestige is disabled on this server."
  not-top: "%prefix%{error}Reach the highest rank before you prestige."
  maxed: "%prefix%{error}You have the highest prestige there is."
admin:
  info: "%prefix%{letters}%player%: rank %rank% (%height% of %total%), prestige %level%"
  told: "%prefix%{letters}Your rank was set to %rank%{letters}."
  info-gone: "%prefix%{warning}%player%: rank %rank%, which ranks.yml lacks; prestige %level%"

# Up to 15 lines, drawn again each second. No lines hides it for everyone.
title: "{primary}&lRungstone"
lines:
  - ""
  - "{muted}Rank: %survivalcore_rankup_rank%"
  - "{muted}Prestige: {accent}%survivalcore_rankup_prestige%"
  - "{muted}Level: {info}%rungstone_var_exp.current_level%"
  - "{muted}Money: {success}%vault_eco_balance_formatted%"
  - ""
  - "{muted}Next: %survivalcore_rankup_next_rank%"
  - "%survivalcore_rankup_progress_bar%"
  - ""
  - "{highlight}/sell all  /rankup  /menu"

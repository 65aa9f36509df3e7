# %message% is what the player typed, and is always plain text.
format: "%survivalcore_rankup_prestige_mark%%luckperms_prefix%&8[%survivalcore_rankup_rank%&8] &f%player%&8: {letters}%message%"

tab:
  header: ["", "{primary}&lRungstone", "{muted}%server_online% online", ""]
  footer: ["", "{muted}Balance: {success}%vault_eco_balance_formatted%", ""]
  name: "%survivalcore_rankup_prestige_mark%%luckperms_prefix%&8[%survivalcore_rankup_rank%&8] &f%player%"

# Words that are shown as stars, such as [noob, "scam*"].
filter: []

claimed: "%prefix%{success}You got the kit %kit%{success}."
used-up: "%prefix%{error}You have claimed that kit as often as you can."
none: "%prefix%{error}This server has no kits."
admin:
  gave: "%prefix%{success}Gave %player% the kit %kit%{success}."
  reset: "%prefix%{success}%player% can claim the kit %id% afresh."
  empty-handed: "%prefix%{error}Put the kit's items in your inventory first."
  created:
    - "%prefix%{success}Made the kit %id% from %count% <plural:count:stack:stacks>, to be claimed once a day."
    - "{muted}To open it to everyone: /lp group default permission set %permission%"

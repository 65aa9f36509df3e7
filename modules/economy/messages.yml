balance: "%prefix%{letters}Your balance: {success}%balance%"
balance-of: "%prefix%{letters}%player%'s balance: {success}%balance%"
pay:
  sent: "%prefix%{letters}You paid %player% {success}%amount%{letters}."
  self: "%prefix%{error}You cannot pay yourself."
  nothing: "%prefix%{error}The amount must be more than 0."
sell:
  sold: "%prefix%{letters}Sold %count% <plural:count:item:items> for {success}%amount%{letters}."
  kept: "%prefix%{letters}Kept %count% × %item% for your next rank."
  nothing: "%prefix%{error}Nothing there can be sold. {muted}Bring crops, ore or meat."
admin:
  gave: "%prefix%{success}Gave %amount% to %player%, who now has %balance%."
  took: "%prefix%{success}Took %amount% from %player%, who now has %balance%."
  set: "%prefix%{success}%player% now has %balance%."
history:
  header: "%prefix%{letters}The last %count% <plural:count:movement:movements> of %player%'s money:"
  in: "{muted}%date% {success}+%amount% {letters}%reason%"
  out: "{muted}%date% {error}-%amount% {letters}%reason%"

claimed: "%prefix%{success}You claimed the playtime reward %reward%{success}!"
already-claimed: "%prefix%{error}You have already claimed %reward%{error}."
locked: "%prefix%{error}Play for another %time% to unlock %reward%{error}."
unlocked: "%prefix%<click:run_command:/playtime %id%>{letters}You unlocked %reward%! See /playtime."
waiting:
  - "%prefix%<click:run_command:/playtime>{letters}%count% <plural:count:reward waits:rewards wait> for you in /playtime."
admin:
  info: "%prefix%{letters}%player% has played %time%, and claimed %claimed% <plural:claimed:reward:rewards>."

type:
  money: "money"
  xp: "experience"
source:
  farming: "farming"
  sell: "selling"
  all: "farming and selling"
received:
  - "%prefix%{letters}You got a {highlight}x%multiplier% %type% {letters}booster. See /boosters."
started: "%prefix%{success}Your x%multiplier% %type% booster is running for %time%."
global-started: "%prefix%{highlight}x%multiplier% %type% {letters}for everyone, for %time%!"
ended: "%prefix%{muted}A x%multiplier% %type% booster has ended."
one-per-type: "%prefix%{error}Your other %type% booster still has %time% to run."
not-stored: "%prefix%{error}You have no such booster waiting."
bad-multiplier: "%prefix%{error}A multiplier is above 1 and at most 100."
no-time: "%prefix%{error}A booster must last some time."
admin:
  gave: "%prefix%{success}Gave %player% a x%multiplier% %type% booster of %time%."
  cleared: "%prefix%{success}Ended %count% global <plural:count:booster:boosters>."

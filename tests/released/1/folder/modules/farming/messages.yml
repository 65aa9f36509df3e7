milestone: "%prefix%{letters}%category% milestone: %milestone%, at %count%!"
menu:
  regular: "{muted}Every %every%: {success}%reward% {muted}(next in %left%)"
  reached: "{success}✔ {letters}%milestone% {muted}at %count%: %reward%"
  ahead: "&8✘ {letters}%milestone% {muted}at %count%: {success}%reward%"
  infinite: "{muted}Then every %every%: {success}%reward%"
  other-reward: "a reward"
admin:
  standing: "%prefix%{letters}%player%, %category% {muted}(%id%){letters}: %count%, level %level%"
  reset: "%prefix%{success}%player%'s %category% starts again."
  reset-all: "%prefix%{success}All of %player%'s farming starts again."

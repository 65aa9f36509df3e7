level-up: "%prefix%{info}You reached level %level%!"

value: "%prefix%{letters}%name% of %holder%: {highlight}%value%"
held: "%prefix%{letters}%name% of %holder%: held"
not-held: "%prefix%{letters}%name% of %holder%: not held"
purged: "%prefix%{success}Deleted %name% for everyone."
preview:
  header: "%prefix%{letters}The first levels of %name%, of %max%:"
  level: "{muted}Level %level%: {letters}%xp%"
  unreachable: "{muted}Level %level%: more than a variable can hold"

is-global: "%prefix%{error}%name% is global. Write global in place of the player."
not-global: "%prefix%{error}%name% belongs to players. Name one."
read-only: "%prefix%{error}%name% is read-only."
no-value: "%prefix%{error}%name% has no value: it is only held or not."
no-curve: "%prefix%{error}%name% has no levels."
needs-presence: "%prefix%{error}%name% is not permanent, and %player% is offline."
overflow: "%prefix%{error}The result is more than a variable can hold, so nothing changed."

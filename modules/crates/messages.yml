# %crate% is the crate's name, and %crate_id% its id.
name: "%crate%"
key:
  name: "{highlight}Key: %crate%"
  lore: "{muted}Right-click the crate with it, or type /crates."
hologram:
  - "{accent}&l%crate%"
  - "{letters}Right click to open. Left click for the odds."
  - "{muted}Your keys: {highlight}%keys%"
won: "%prefix%{success}You won %reward%{success}!"
disabled: "%prefix%{error}The crate is closed."
denied: "%prefix%{error}You cannot open crates."
busy: "%prefix%{error}Your crate is still opening."
empty: "%prefix%{error}This crate has nothing more for you."
no-keys: "%prefix%{error}You need %lacking% more <plural:lacking:key:keys>."
too-many: "%prefix%{error}You can open at most %most% at once."
spatial:
  won: ["&l%reward%", "%tier%"]
  another: "{success}&lOPEN ANOTHER"
  done: "{letters}&lDONE"
keys:
  received: "%prefix%{letters}You got %count% <plural:count:key:keys>: %crate%{letters}. Open it with /crates."
  header: "%prefix%{letters}The keys of %player%:"
  line: "<click:run_command:/crates preview %crate_id%>{letters}%crate%{muted}: {highlight}%keys%"
  balance: "%prefix%{letters}%player% has %keys% virtual <plural:keys:key:keys>: %crate%"
  gave: "%prefix%{success}Gave %player% %count% <plural:count:key:keys>: %crate%"
  gave-all: "%prefix%{success}Gave keys to %count% <plural:count:player:players>."
history:
  header: "%prefix%{letters}%player%'s last %count% <plural:count:crate:crates>:"
  prize: "{muted}%date% %reward% {muted}(%crate%{muted})"
  keys-header: "%prefix%{letters}The last %count% <plural:count:movement:movements> of %player%'s keys:"
  keys: "{muted}%date% {letters}%change% {muted}(%kind%) {letters}%reason%"
block:
  added: "%prefix%{success}The block at %place% now opens %crate%{success}."
  removed: "%prefix%{success}The block at %place% is an ordinary one again."
  list: "%prefix%{letters}%count% crate <plural:count:block:blocks>. %places%"
  none-in-sight: "%prefix%{error}Look at a block within six blocks of you."
  already-bound: "%prefix%{error}That block opens a crate already."
  not-bound: "%prefix%{error}That is not a crate block."
  not-saved: "%prefix%{error}crates.yml was left as it is: %cause%"

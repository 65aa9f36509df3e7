feature-locked: "%prefix%{error}You don't have access to that yet."
does-not-fit: "%prefix%%name% {error}does not fit that piece."
unlocked: "%prefix%{success}You unlocked %name%{success}! {muted}Wear it from /wardrobe."
piece:
  set: "Full set"
  helmet: "Helmet"
  chestplate: "Chestplate"
  leggings: "Leggings"
  boots: "Boots"
wardrobe:
  disabled: "%prefix%{error}Skins are items here: drop one onto a piece of armor in your inventory."
  not-owned: "%prefix%{error}You don't own %name%{error}."
  worn: "%prefix%{success}You are wearing %name%{success}."
  no-armor: "%prefix%{warning}Put on some armor to see it."
  cleared: "%prefix%{letters}Skin cleared: %piece%."
purchase:
  done: "%prefix%{success}You bought %name% {success}for %price%."
  already-owned: "%prefix%{error}You already own %name%{error}."
  not-for-sale: "%prefix%%name% {error}is not for sale."

key-item:
  name: "{accent}Crate key"
  lore: ["{muted}Right click the crate with it."]
skin-item:
  name: "{letters}Skin: %name%"
  lore: ["%tier%", "{muted}Drop it onto a piece of armor in your inventory."]
remover-item:
  name: "{letters}Skin remover"
  lore: ["{muted}Drop it onto a skinned piece in your inventory."]
items:
  lore: "{muted}Skin: %name%"
  applied: "%prefix%{success}That piece now wears %name%{success}."
  removed: "%prefix%{success}Took %name% {success}off that piece."
  already-skinned: "%prefix%{error}That piece already has a skin. Use a remover first."
  not-skinned: "%prefix%{error}That piece has no skin."
  gone: "%prefix%{error}That skin is not on this server at present."
  disabled: "%prefix%{error}Skin items are not used here. See /wardrobe."

crate:
  name: "Skin crate"
  won: "%prefix%{success}You won %reward% {muted}(%tier%{muted}){success}!"
  duplicate: "%prefix%{warning}You already have %reward%{warning}: %refund% <plural:refund:key:keys> back."
  keys-received: "%prefix%{accent}You got %count% crate <plural:count:key:keys>! {letters}Click the crate at /spawn."
  disabled: "%prefix%{error}The crate is closed."
  no-keys: "%prefix%{error}You need %lacking% more <plural:lacking:key:keys>."
  too-many: "%prefix%{error}You can open at most %most% at once."
  busy: "%prefix%{error}Your crate is still opening."
  empty: "%prefix%{error}The crate has nothing in it."
  hologram:
    - "{accent}&lSkin crate"
    - "{letters}Right click to open. Left click for the odds."
    - "{muted}Your keys: {highlight}%exyliaarmorskin_keys%"
spatial:
  new: ["&l%reward%", "%tier%", "{success}NEW"]
  duplicate: ["&l%reward%", "%tier%", "{warning}DUPLICATE: %refund% <plural:refund:key:keys> back"]
  another: "{success}&lOPEN ANOTHER"
  done: "{letters}&lDONE"
history:
  header: "%prefix%{letters}%player%'s last %count% <plural:count:crate:crates>:"
  won: "{muted}%date% %reward%"
  duplicate: "{muted}%date% %reward% {muted}(duplicate)"
  keys-header: "%prefix%{letters}The last %count% <plural:count:movement:movements> of %player%'s keys:"
  keys: "{muted}%date% {letters}%change% {muted}(%kind%) {letters}%reason%"

block:
  added: "%prefix%{success}The block at %place% now opens the crate."
  removed: "%prefix%{success}The block at %place% is an ordinary one again."
  list: "%prefix%{letters}%count% crate <plural:count:block:blocks>. %places%"
  none-in-sight: "%prefix%{error}Look at a block within six blocks of you."
  already-bound: "%prefix%{error}That block already opens the crate."
  not-bound: "%prefix%{error}That is not a crate block."
  not-saved: "%prefix%{error}config.yml was left as it is: %cause%"
admin:
  gave: "%prefix%{success}Gave %count% to %player%."
  keys: "%prefix%{letters}%player% has %keys% <plural:keys:key:keys>."
  granted: "%prefix%{success}%player% has %name% {success}unlocked."
  revoked: "%prefix%{success}%player% does not have %name% {success}unlocked."
  refreshed: "%prefix%{success}Drew %count% <plural:count:player:players> again."
  skin: "{letters}%skin%{muted}: %name% {muted}(%tier%{muted})"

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
# To word the message for items that waited here, add: rewards-claimed: "You got %count% items."
purchase:
  confirm: "{letters}Buy %name% {letters}for %price%?"
  insufficient: "%prefix%{error}That costs %price%. You need %lacking% more."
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
  # The fitting room.
  spot: ["{accent}&lFitting room", "{letters}Click to try skins on"]
  hint: ["{accent}&lFitting room", "{muted}Click a skin to try it on. Sneak to leave."]
  title: ["&l%name%", "%tier% {muted}· %status%"]
  worn: "{success}Worn"
  owned: "{letters}Owned"
  locked: "{error}Locked"
  price: "{highlight}%price%"
  part: "{muted}%piece%"
  chosen-part: "{highlight}&n%piece%"
  previous: "{highlight}< {muted}%page%/%pages%"
  next: "{muted}%page%/%pages% {highlight}>"
  save: "{success}&lSAVE {warning}(unsaved)"
  buy: "{success}&lBUY AND WEAR {highlight}%price%"
  confirm: "{highlight}&lCONFIRM {highlight}%price%"
  clear: "{letters}No skin"
  revert: "{letters}Undo all"
  unequip: "{letters}Unequip"
  crate: "{accent}Crate"
  help: "{info}Help"
  leave: "{error}Leave"
  saved: "%prefix%{success}Your skins are saved."
  dropped: "%prefix%{muted}What you tried on was not saved."
  save-blocked: "%prefix%%name% {error}is not for sale, so it cannot be saved on: %piece%."
  tour:
    skins: ["{highlight}Click a skin to try it on.", "{muted}The mouse wheel shows more."]
    parts: ["{highlight}The words above choose what to dress.", "{muted}Click your double to turn it."]
    save: ["{highlight}A button below saves what you try on.", "{muted}It asks again before it buys."]
    tools: ["{highlight}The lowest row undoes, and leaves.", "{muted}Sneaking leaves too."]
  placed: "%prefix%{success}A fitting room opens here now."
  removed: "%prefix%{success}Removed the nearest fitting room."
  none-near: "%prefix%{error}There is no fitting room within four blocks."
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

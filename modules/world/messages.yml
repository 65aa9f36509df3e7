protected: "{error}This is protected. {muted}You can build past the end of the roads."
gated: "{error}You need this first: %requirement%"
inventory-full: "{warning}Your inventory is full. {letters}Type /sell all to make room."
weak-pickaxe: "{warning}This ore needs a better pickaxe: {letters}%pickaxe%"
not-yours: "{error}That belongs to someone else."
refilled: "%prefix%{letters}The mine has refilled, so you were lifted out."
refills-soon: "%prefix%{warning}The mine refills in %time%."
container: "%block%"
death:
  fall: "{muted}%player% fell from a high place."
  void: "{muted}%player% fell out of the world."
  command: "{muted}%player% was killed."

mode: "%prefix%{success}%player% is now in %mode% mode."
teleported: "%prefix%{success}Teleported %player% to %place%."
spawn-set: "%prefix%{success}The spawn is now at %place%."
filled: "%prefix%{success}Changed %count% <plural:count:block:blocks>."
summoned: "%prefix%{success}Summoned a new %mob%."
killed-mobs: "%prefix%{success}Killed %count% <plural:count:mob:mobs>."
time: "%prefix%{letters}The time is %time%."
outside: "%prefix%{error}That place is outside the world."
too-many-blocks: "%prefix%{error}That is %count% blocks, and the limit is %limit%."
too-long: "%prefix%{error}A side is at most %limit% blocks long."
too-many-mobs: "%prefix%{error}There are %limit% mobs already, which is the limit."

region:
  wand-name: "{highlight}Region wand"
  wand-lore: ["{muted}Left-click one corner,", "{muted}and right-click the other."]
  wand: "%prefix%{letters}With the wand, left-click one corner of the box and right-click the other."
  corner: "%prefix%{letters}Corner %corner% is at %place%. Now select the other one."
  selected: "%prefix%{letters}Corner %corner% is at %place%. The box is %size%."
  expanded: "%prefix%{letters}The box now reaches from the bottom of the world to the top: %size%."
  deselected: "%prefix%{letters}Nothing is selected now."
  no-selection: "%prefix%{error}Select both corners first, with /region wand, or with /region pos1 and /region pos2."
  reserved: "%prefix%{error}The starter world's tour belongs to the id %id%. Choose another."
  created:
    - "%prefix%{success}Made the region %id%, of %size%. Players cannot break or build in it."
    - "{muted}To make it a mine: /region set %id% refill.blocks stone 90 iron_ore 10"
  resized: "%prefix%{success}The region %id% is now %size%."
  deleted: "%prefix%{success}Deleted the region %id%."
  changed: "%prefix%{success}Changed the region %id%."
  reset: "%prefix%{success}Refilled %id%."
  no-mine: "%prefix%{error}%id% is not a mine. Set its refill.blocks first."
  bad-place: "%prefix%{error}%input% is not a place. Type here, or x y z."
  bad-mix: "%prefix%{error}Give each block one share, as in stone 90 iron_ore 9.5"
  block-twice: "%prefix%{error}You named %input% twice."
  holds-spawn: "%prefix%{error}The spawn is in %id%, so a mine there would bury it. Make a smaller region for the mine."
  unsafe-exit: "%prefix%{error}That place is in a wall or over the void. Stand at the exit, and use the value here."
  none: "%prefix%{letters}This world has no regions yet."
  list: "%prefix%{letters}%count% <plural:count:region:regions>: {highlight}%ids%"
  not-in-one: "%prefix%{error}You are in no region. Name one, as in /region info mine."
  info: "%prefix%{letters}The region {highlight}%id% {letters}is %size%."
  setting: "{muted}%key%: {letters}%value%"
  progress: "{letters}It is %percent%% dug, and refills in %time%."

paste:
  done: "%prefix%{success}Pasted %file% from %from% to %to%, and changed %count% <plural:count:block:blocks>. /paste undo takes it back."
  undone: "%prefix%{success}Took the paste back, and changed %count% <plural:count:block:blocks>."
  stand-ins: "%prefix%{letters}%count% newer <plural:count:block is:blocks are> shown as the nearest older kind."
  spared: "{warning}%count% <plural:count:chest or crate was:chests or crates were> in the way, and stayed."
  no-file: "%prefix%{error}There is no %file% in the server's schematics folder."
  unreadable: "%prefix%{error}%file% was not pasted, because %cause%."
  too-high: "%prefix%{error}It would reach from height %bottom% to %top%, and the world reaches from -64 to 319."
  busy: "%prefix%{error}A paste is still running. Wait until it is done."
  nothing: "%prefix%{error}There is no paste to take back."

# Four lines of about 15 letters each.
sign:
  welcome: ["&l1. Harvest", "The fields are", "to your left", "<---"]
  sell: ["&l2. Sell", "Turn your crops", "into money:", "&1/sell all"]
  rankup: ["&l3. Rank up", "Every rank", "brings more:", "&1/rankup"]
  menu: ["&lAnd more", "Kits, rewards", "and boosters:", "&1/menu"]
  crate: ["&lThe crate", "Early ranks", "give a key.", "&1/wardrobe"]
  to-fields: ["", "&lThe fields", "this way"]
  to-mine: ["", "&lThe mine", "this way"]
  to-pen: ["", "&lThe pen", "this way"]
  to-wild: ["&lThe wild", "Build past the", "end of the road"]
  border: ["&lThe wild", "Anyone may", "build from here", "&1/spawn"]
  wheat: ["&lWheat", "Break it ripe.", "It grows back", "by itself."]
  carrots: ["&lCarrots", "Break them ripe"]
  potatoes: ["&lPotatoes", "Break them ripe"]
  beetroot: ["&lBeetroot", "Break it ripe"]
  melons: ["&lMelons", "Quickest with", "an axe"]
  cane: ["&lSugar cane", "Cut the bottom:", "all three count"]
  mine: ["&lThe mine", "Use a pickaxe.", "It refills, and", "has ladders."]
  lavender: ["&lLavender", "Best with the", "Sweep upgrade"]
  mushrooms: ["&lMushrooms", "Best with the", "Sweep upgrade"]
  torchflowers: ["&lTorchflowers", "The richest crop"]
  deep-mine: ["&lThe deep mine", "Gold, redstone", "and lapis"]
  crystal-mine: ["&lCrystal mine", "Emeralds and", "diamonds"]
  vault: ["&lThe vault", "One riddle,", "one crate key"]
  pen: ["&lThe pen", "Use a sword.", "Meat sells well."]

unsafe-landing: "%prefix%{error}There is no safe place to stand there."
fly:
  "on": "%prefix%{success}%player% can fly. Press jump twice."
  "off": "%prefix%{letters}%player% can no longer fly."

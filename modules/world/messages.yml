protected: "{error}This is protected. {muted}You can build past the end of the roads."
gated: "{error}You need this first: %requirement%"
not-yours: "{error}That belongs to someone else."
refilled: "%prefix%{letters}The mine has refilled, so you were lifted out."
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

# Four lines of about 15 letters each.
sign:
  welcome: ["&l1. Harvest", "The fields are", "to your left", "<---"]
  sell: ["&l2. Sell", "Walk over what", "drops, and type", "&1/sell all"]
  rankup: ["&l3. Rank up", "Better tools at", "every rank:", "&1/rankup"]
  menu: ["&lAnd more", "Kits, rewards", "and boosters:", "&1/menu"]
  crate: ["&lThe crate", "Your 2nd rank", "gives a key.", "&1/wardrobe"]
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
  vault: ["&lThe vault", "One riddle,", "one crate key"]
  pen: ["&lThe pen", "Use a sword.", "Meat sells well."]

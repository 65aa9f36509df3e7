# The rarities of prizes. A higher `priority` is a better tier. A prize without a `tier` has the lowest.
tiers:
  common: {name: "Common", colour: "{letters}", priority: 1, sound: ENTITY_EXPERIENCE_ORB_PICKUP}
  rare: {name: "Rare", colour: "{info}", priority: 2, sound: ENTITY_PLAYER_LEVELUP}
  epic: {name: "Epic", colour: "{accent}", priority: 3, sound: ENTITY_PLAYER_LEVELUP|1|1.3}
  legendary:
    name: "Legendary"
    colour: "{highlight}"
    priority: 4
    sound: UI_TOAST_CHALLENGE_COMPLETE
    broadcast: "{highlight}%player% {letters}won %reward% {letters}from %crate%{letters}!"

# The rarities of prizes. A higher `priority` is a better tier. A prize without a `tier` has the lowest.
tiers:
  common: {name: "Common", colour: "{letters}", priority: 1, sound: ENTITY_EXPERIENCE_ORB_PICKUP}
  rare: {name: "Rare", colour: "{info}", priority: 2, sound: ENTITY_PLAYER_LEVELUP}
  epic:
    name: "Epic"
    colour: "{accent}"
    priority: 3
    sound: ENTITY_PLAYER_LEVELUP|1|1.3
    effects: {particle: WITCH|40|0.6}
  legendary:
    name: "Legendary"
    colour: "{highlight}"
    priority: 4
    sound: UI_TOAST_CHALLENGE_COMPLETE
    effects:
      title: {text: "%tier%", subtitle: "%reward%"}
      firework: {colours: ["#ffe14d", "#ffffff"], shape: star, trail: true}
    broadcast: "{highlight}%player% {letters}won the %tier% {letters}prize %reward% {letters}from the %crate%{letters}!"

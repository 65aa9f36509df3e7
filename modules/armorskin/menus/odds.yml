title: "What is in the crate"
size: 54
items:
  frame: {slots: "45-53", material: GRAY_STAINED_GLASS_PANE, name: " "}
  previous:
    slot: 48
    material: ARROW
    name: "{letters}Previous page"
    when: "%page% > 1"
    actions: ["[previous]"]
  next:
    slot: 50
    material: ARROW
    name: "{letters}Next page"
    when: "%page% < %pages%"
    actions: ["[next]"]
  crate:
    slot: 49
    material: ENDER_CHEST
    name: "{accent}Open the crate"
    lore: ["{muted}Your keys: {letters}%exyliaarmorskin_keys%"]
    actions: ["[player] wardrobe crate"]
lists:
  skins:
    slots: "0-44"
    item_template:
      name: "%name%"
      lore: ["{letters}Chance: {highlight}%chance%%", "%tier% {muted}(%tier_chance%% for the whole tier)"]
    unlocked_template:
      name: "%name%"
      lore:
        - "{letters}Chance: {highlight}%chance%%"
        - "%tier% {muted}(%tier_chance%% for the whole tier)"
        - "{success}Unlocked"
      glow: true
  pity:
    slot: 53
    item_template:
      name: "%tier% {letters}or better within %left% <plural:left:opening:openings>"

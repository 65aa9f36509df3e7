title: "%crate%"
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
  crates:
    slot: 45
    material: OAK_DOOR
    name: "{letters}All crates"
    actions: ["[player] rungstone:crates"]
  open:
    slot: 49
    material: CHEST
    name: "{accent}Open the crate"
    lore: ["{muted}Your keys: {highlight}%keys%"]
    actions: ["[player] rungstone:crates choose %crate_id%"]
lists:
  prizes:
    slots: "0-44"
    item_template:
      name: "%name%"
      lore: ["%details%", "", "{letters}Chance: {highlight}%chance%%", "%tier%"]
  pity:
    slot: 53
    item_template:
      name: "%tier% {letters}or better within %left% <plural:left:opening:openings>"

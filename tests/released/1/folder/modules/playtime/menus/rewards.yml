title: "Playtime rewards"
size: 36
items:
  frame: {slots: "0-8,27-35", material: GRAY_STAINED_GLASS_PANE, name: " "}
  previous:
    slot: 30
    material: ARROW
    name: "{letters}Previous page"
    when: "%page% > 1"
    actions: ["[previous]"]
  back: {slot: 31, material: OAK_DOOR, name: "{letters}Main menu", actions: ["[open] main"]}
  next:
    slot: 32
    material: ARROW
    name: "{letters}Next page"
    when: "%page% < %pages%"
    actions: ["[next]"]
  played:
    slot: 4
    material: CLOCK
    name: "{primary}Played: {letters}%survivalcore_playtime%"
    lore: ["{muted}The count pauses while you are idle."]
lists:
  rewards:
    slots: "11-15,20-24"
    claimed_template:
      material: LIME_STAINED_GLASS_PANE
      name: "%name%"
      lore: ["{success}Claimed"]
    ready_template:
      name: "%name%"
      lore: ["%description%", "", "{highlight}Click to claim!"]
      glow: true
      actions: ["[player] playtime %id%"]
    locked_template:
      name: "%name%"
      lore: ["%description%", "", "{muted}Play for %required%: %remaining% to go", "%progress_bar%"]

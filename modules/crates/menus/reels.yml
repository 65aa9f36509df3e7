title: "%crate%"
size: 45
items:
  frame: {slots: "0-44", material: BLACK_STAINED_GLASS_PANE, name: " "}
  line: {slots: "18-26", material: YELLOW_STAINED_GLASS_PANE, name: " "}
  again:
    slot: 40
    material: CHEST
    name: "{accent}Open more"
    lore: ["{muted}Your keys: {highlight}%keys%"]
    when: "%spinning% == false"
    actions: ["[player] rungstone:crates choose %crate_id%"]
lists:
  # Three rows of seven. Each reel is a column, and its prize stops in the middle row.
  reels:
    slots: "10-16,19-25,28-34"
    item_template:
      name: "%name%"
      lore: ["%tier%"]
    won_template:
      name: "%name%"
      lore: ["%tier%", "{success}You won this!"]
      glow: true

title: "Skin crate"
size: 45
items:
  frame: {slots: "0-44", material: BLACK_STAINED_GLASS_PANE, name: " "}
  line: {slots: "18-26", material: YELLOW_STAINED_GLASS_PANE, name: " "}
  again:
    slot: 39
    material: ENDER_CHEST
    name: "{accent}Open more"
    lore: ["{muted}Your keys: {letters}%exyliaarmorskin_keys%"]
    when: "%spinning% == false"
    actions: ["[player] wardrobe crate"]
  wardrobe:
    slot: 41
    material: ARMOR_STAND
    name: "{letters}Wardrobe"
    when: "%spinning% == false"
    actions: ["[player] wardrobe"]
lists:
  # Three rows of seven. Each reel is a column, and its prize stops in the middle row.
  reels:
    slots: "10-16,19-25,28-34"
    item_template:
      name: "%name%"
      lore: ["%tier%"]
    won_template:
      name: "%name%"
      lore: ["%tier%", "{success}New!", "", "{highlight}Click to wear it!"]
      glow: true
      actions: ["[player] wardrobe wear %skin%"]
    duplicate_template:
      name: "%name%"
      lore:
        - "%tier%"
        - "{warning}Duplicate: %refund% <plural:refund:key:keys> back"
        - ""
        - "{highlight}Click to wear it!"
      actions: ["[player] wardrobe wear %skin%"]

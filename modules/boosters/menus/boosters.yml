title: "Boosters"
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
  total:
    slot: 4
    material: BLAZE_POWDER
    name: "{primary}Your money multiplier: {letters}x%survivalcore_boosters_money%"
    lore:
      - "{muted}Boosters come from playtime rewards and kits."
      - "{muted}Once started, one runs even while you are away."
lists:
  boosters:
    slots: "9-26"
    global_template:
      name: "{accent}x%multiplier% %type% for everyone"
      lore: ["{muted}On %source%", "{success}Running: %time% left"]
      glow: true
    running_template:
      name: "{primary}x%multiplier% %type%"
      lore: ["{muted}On %source%", "{success}Running: %time% left"]
      glow: true
    stored_template:
      name: "{primary}x%multiplier% %type%"
      lore:
        - "{muted}On %source%, for %time%"
        - ""
        - "{highlight}Click to start it!"
        - "{muted}Or type /boosters start %number%"
      actions: ["[player] boosters start %number%"]
    lasting_template:
      name: "{success}%origin%{success}: x%multiplier% money"
      lore: ["{muted}It does not run out."]

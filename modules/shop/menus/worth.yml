title: "Sell prices"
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
  sell:
    slot: 49
    material: GOLD_INGOT
    name: "{primary}Sell all that you carry"
    actions: ["[player] sell all"]
lists:
  prices:
    slots: "0-44"
    item_template:
      name: "{letters}%name%"
      lore: ["{muted}Sells for {success}%price% {muted}each."]

title: "Farming"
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
    material: IRON_HOE
    name: "{primary}Harvested in all: {letters}%survivalcore_farming_total%"
    lore: ["{muted}Blocks that a player placed do not count."]
lists:
  categories:
    slots: "9-26"
    item_template:
      name: "%name%"
      lore:
        - "%description%"
        - "%progress_bar% {letters}%count% / %goal%"
        - "%regular%"
        - ""
        - "%milestones%"
        - "%infinite%"

title: "%kit%"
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
  kits:
    slot: 45
    material: OAK_DOOR
    name: "{letters}All kits"
    actions: ["[player] rungstone:kit"]
lists:
  contents:
    slots: "0-44"
    item_template: {glow: false}
  kit:
    slot: 49
    ready_template:
      name: "{primary}%name%"
      lore:
        - "%details%"
        - ""
        - "{highlight}Click to claim!"
      glow: true
      actions: ["[player] rungstone:kit claim %id%"]
    locked_template:
      name: "{muted}%name%"
      lore: ["%details%", "", "%reason%"]

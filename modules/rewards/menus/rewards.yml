title: "Daily rewards"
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
lists:
  rewards:
    slots: "10-16,19-25"
    ready_template:
      name: "{primary}%name%"
      lore: ["%details%", "", "{muted}Your streak: {letters}%streak%", "{highlight}Click to claim!"]
      glow: true
      actions: ["[player] rungstone:rewards claim %id%"]
    locked_template:
      material: MINECART
      name: "{muted}%name%"
      lore: ["%details%", "", "{muted}Your streak: {letters}%streak%", "%reason%"]

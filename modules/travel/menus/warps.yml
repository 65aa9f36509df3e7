title: "Warps"
size: 36
items:
  frame: {slots: "27-35", material: GRAY_STAINED_GLASS_PANE, name: " "}
  previous:
    slot: 30
    material: ARROW
    name: "{letters}Previous page"
    when: "%page% > 1"
    actions: ["[previous]"]
  next:
    slot: 32
    material: ARROW
    name: "{letters}Next page"
    when: "%page% < %pages%"
    actions: ["[next]"]
  back:
    slot: 31
    material: OAK_DOOR
    name: "{letters}Main menu"
    actions: ["[open] main"]
lists:
  warps:
    slots: "10-16,19-25"
    ready_template:
      name: "{primary}%name%"
      lore:
        - "%details%"
        - ""
        - "{highlight}Click to go there."
      actions: ["[player] rungstone:warp %id%"]
    locked_template:
      name: "{muted}%name%"
      lore: ["%details%", "", "%reason%"]

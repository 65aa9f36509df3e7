title: "Crates"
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
  crates:
    slots: "10-16,19-25"
    ready_template:
      name: "{accent}%name%"
      lore:
        - "{muted}Your keys: {highlight}%keys%"
        - ""
        - "{highlight}Left-click to open."
        - "{muted}Right-click for the odds."
      glow: true
      left-actions: ["[player] rungstone:crates choose %id%"]
      right-actions: ["[player] rungstone:crates preview %id%"]
    keyless_template:
      name: "{accent}%name%"
      lore:
        - "{muted}You have no key."
        - ""
        - "{highlight}Click for the odds."
      actions: ["[player] rungstone:crates preview %id%"]

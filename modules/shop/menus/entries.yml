title: "%shop%"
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
  shops:
    slot: 49
    material: OAK_DOOR
    name: "{letters}All shops"
    actions: ["[open] shop.shops"]
  balance:
    slot: 53
    material: GOLD_INGOT
    name: "{muted}Balance: {success}%vault_eco_balance_formatted%"
lists:
  entries:
    slots: "0-44"
    ready_template:
      name: "{primary}%name%"
      lore:
        - "%details%"
        - ""
        - "{highlight}Click to buy."
      actions: ["[player] rungstone:shop buy %id%"]
    locked_template:
      name: "{muted}%name%"
      lore: ["%details%", "", "%reason%"]

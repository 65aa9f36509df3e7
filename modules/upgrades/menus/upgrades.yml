title: "Upgrades"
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
  upgrades:
    slots: "10-16,19-25"
    ready_template:
      name: &name "{primary}%name% {muted}(%level%/%max_level%)"
      lore:
        - "%details%"
        - "%now%"
        - ""
        - "{highlight}Left-click to buy a level."
        - &toggle "{muted}Right-click to switch it off or on."
      glow: true
      left-actions: &buy ["[player] rungstone:upgrades buy %id%"]
      right-actions: &switch ["[player] rungstone:upgrades toggle %id%"]
    locked_template:
      name: *name
      lore: ["%details%", "%now%", "", "%reason%"]
      left-actions: *buy
      right-actions: *switch
    maxed_template:
      name: *name
      lore: ["%description%", "%now%", "{success}This is its highest level.", "", *toggle]
      right-actions: *switch

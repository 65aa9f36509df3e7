title: "Seasons"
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
  seasons:
    slots: "10-16,19-25"
    item_template:
      name: "{primary}%name%"
      lore:
        - "%description%"
        - "{muted}Ends in %time%"
        - ""
        - "%leaders%"
        - "{muted}You: place {letters}%own_position%{muted}, with {letters}%own_score%"
        - ""
        - "{highlight}Click for the places and their prizes."
      actions: ["[player] rungstone:seasons %id%"]

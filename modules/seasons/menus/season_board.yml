title: "%season%"
size: 36
items:
  frame: {slots: "0-8,27-35", material: GRAY_STAINED_GLASS_PANE, name: " "}
  previous:
    slot: 30
    material: ARROW
    name: "{letters}Previous page"
    when: "%page% > 1"
    actions: ["[previous]"]
  back:
    slot: 31
    material: OAK_DOOR
    name: "{letters}All seasons"
    actions: ["[player] rungstone:seasons"]
  next:
    slot: 32
    material: ARROW
    name: "{letters}Next page"
    when: "%page% < %pages%"
    actions: ["[next]"]
  own:
    slot: 3
    material: NAME_TAG
    name: "{muted}You: place {letters}%own_position%{muted}, with {letters}%own_score%"
    lore: ["{muted}Ends in %time%"]
  last:
    slot: 5
    material: GOLDEN_HELMET
    name: "{primary}Last season's winners"
    lore: ["%last_winners%"]
lists:
  places:
    slots: "11-15,20-24"
    taken_template:
      name: "{primary}%position%. {letters}%name%"
      lore: ["{letters}%score%", "", "{muted}Prize:", "%prize%"]
    free_template:
      name: "{primary}%position%. {muted}Nobody yet"
      lore: ["{muted}Prize:", "%prize%"]

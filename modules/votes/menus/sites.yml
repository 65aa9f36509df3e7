title: "Vote"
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
  record:
    slot: 3
    material: BOOK
    name: "{primary}Your votes: {letters}%rungstone_votes_total%"
    lore: ["{muted}Days in a row: {letters}%rungstone_votes_streak%"]
  party:
    slot: 5
    material: CAKE
    name: "{primary}Vote party"
    lore: ["{letters}%rungstone_votes_party% of %rungstone_votes_party_target% votes"]
    when: "%rungstone_votes_party_target% > 0"
lists:
  sites:
    slots: "10-16,19-25"
    item_template:
      name: "{primary}%name%"
      lore: ["%details%", "", "{highlight}Click for the link."]
      actions: ["[close]", "[player] rungstone:vote %id%"]

title: "Missions"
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
  claim-all:
    slot: 4
    material: HOPPER
    name: "{primary}Claim all that are finished"
    lore: ["{muted}Ready to claim: {letters}%survivalcore_missions_claimable%"]
    actions: ["[player] rungstone:missions claim"]
lists:
  missions:
    slots: "10-16,19-25"
    open_template:
      name: "{primary}%name% {muted}(%pool%)"
      lore:
        - "%description%"
        - "%progress_bar% {letters}%progress% / %target%"
        - ""
        - "{muted}Reward:"
        - "%rewards%"
        - "{muted}Ends in %time%"
    ready_template:
      name: "{primary}%name% {muted}(%pool%)"
      lore: ["%description%", "", "{muted}Reward:", "%rewards%", "", "{highlight}Click to claim!"]
      glow: true
      actions: ["[player] rungstone:missions claim %id%"]
    paid_template:
      material: LIME_DYE
      name: "{muted}%name% (%pool%)"
      lore: ["{success}Claimed", "{muted}New missions in %time%"]
    retired_template:
      name: "{muted}%name%"
      lore: ["{muted}This mission is no longer on this server."]

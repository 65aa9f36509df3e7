title: "%title%"
size: 54
items:
  frame: {slots: "0-8,45-53", material: GRAY_STAINED_GLASS_PANE, name: " "}
  own:
    slot: 4
    material: NAME_TAG
    name: "%own%"
    lore: ["{muted}%description%", "{muted}Page %number% / %total%"]
  previous:
    slot: 48
    material: ARROW
    name: "{letters}Previous page"
    when: "%number% > 1"
    actions: ["[player] leaderboard %panel% %previous% %variable_id%"]
  selector:
    slot: 49
    material: HOPPER
    name: "{info}Show %next_variable%"
    when: "%variables% > 1"
    actions: ["[player] leaderboard %panel% 1 %next_variable_id%"]
  next:
    slot: 50
    material: ARROW
    name: "{letters}Next page"
    when: "%has_next% == true"
    actions: ["[player] leaderboard %panel% %next% %variable_id%"]
lists:
  # Room for the largest page.
  rows:
    slots: "11-15,20-24,29-33,38-42"
    item_template:
      name: "{primary}%position%. {letters}%name%"
      lore: ["%cells%", "", "{highlight}Click for their statistics."]
      actions: ["[player] stats %id%"]

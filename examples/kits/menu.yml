title: Kits
size: 27
lists:
  kits:
    slots: 10-16
    ready_template:
      name: "%kit%"
      lore: ["{success}Click to claim it!"]
      actions: ["[player] kits claim %id%"]
    waiting_template:
      name: "%kit%"
      lore: ["{muted}Ready in %time%"]
    used_template:
      material: GRAY_DYE
      name: "%kit%"
      lore: ["{muted}Claimed"]

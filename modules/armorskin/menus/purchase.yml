title: "Buy this skin?"
size: 27
items:
  confirm:
    slot: 11
    material: LIME_CONCRETE
    name: "{success}Confirm: buy it for %price%"
    lore: ["{muted}It is yours for ever, on every piece that it fits."]
    actions: ["[player] wardrobe buy %skin% confirm"]
  cancel:
    slot: 15
    material: RED_CONCRETE
    name: "{error}Cancel"
    actions: ["[player] wardrobe classic"]
lists:
  skin:
    slot: 13
    item_template:
      name: "%name%"
      lore: ["%tier%", "", "%confirm%"]

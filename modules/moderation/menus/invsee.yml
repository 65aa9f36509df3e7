title: "Inventory of %name%"
size: 45
items:
  frame: {slots: "41-44", material: GRAY_STAINED_GLASS_PANE, name: " "}
lists:
  # Three rows, the hotbar, the armor and the off hand.
  slots:
    slots: "0-40"
    item_template: {glow: false}

title: "Open how many?"
size: 27
items:
  frame: {slots: "0-8,18-26", material: GRAY_STAINED_GLASS_PANE, name: " "}
  keys:
    slot: 4
    material: ENDER_CHEST
    name: "{accent}Your keys: {letters}%exyliaarmorskin_keys%"
    lore:
      - "{muted}Keys are rewards for playing. See /menu."
      - "{muted}To use one that you hold, right click the crate with it."
  odds:
    slot: 21
    material: SPYGLASS
    name: "{letters}See the odds"
    actions: ["[player] wardrobe odds"]
  wardrobe:
    slot: 23
    material: ARMOR_STAND
    name: "{letters}Wardrobe"
    actions: ["[player] wardrobe"]
lists:
  # Seven slots, over which the choices are spread.
  amounts:
    slots: "10-16"
    item_template:
      name: "{highlight}Open %count%"
      lore: ["{muted}Spends %count% <plural:count:key:keys>."]
      glow: true
      actions: ["[player] wardrobe crate %count%"]
    short_template:
      material: GRAY_DYE
      name: "{muted}Open %count%"
      lore: ["{error}You need %lacking% more <plural:lacking:key:keys>."]
      actions: ["[player] wardrobe crate %count%"]

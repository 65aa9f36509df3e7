title: "Open how many?"
size: 27
items:
  frame: {slots: "0-8,18-26", material: GRAY_STAINED_GLASS_PANE, name: " "}
  keys:
    slot: 4
    material: CHEST
    name: "{accent}%crate%"
    lore: ["{muted}Your keys: {highlight}%keys%", "{muted}Keys are rewards for playing. See /menu."]
  odds:
    slot: 21
    material: SPYGLASS
    name: "{letters}See the odds"
    actions: ["[player] rungstone:crates preview %crate_id%"]
  crates:
    slot: 23
    material: OAK_DOOR
    name: "{letters}All crates"
    actions: ["[player] rungstone:crates"]
lists:
  # Seven slots, over which the choices are spread.
  amounts:
    slots: "10-16"
    item_template:
      name: "{highlight}Open %count%"
      lore: ["{muted}Spends %count% <plural:count:key:keys>."]
      glow: true
      actions: ["[player] rungstone:crates open %crate_id% %count%"]
    short_template:
      material: GRAY_DYE
      name: "{muted}Open %count%"
      lore: ["{error}You need %lacking% more <plural:lacking:key:keys>."]

title: "Wardrobe: %focus_name%"
size: 54
items:
  frame: {slots: "0-8,45-53", material: GRAY_STAINED_GLASS_PANE, name: " "}
  undress:
    slot: 45
    material: WATER_BUCKET
    name: "{letters}Take every skin off"
    actions: ["[player] wardrobe clear"]
  fitting-room:
    slot: 46
    material: SPYGLASS
    name: "{accent}Fitting room"
    lore: ["{muted}See any skin on yourself before you own it."]
    actions: ["[player] wardrobe 3d"]
  previous:
    slot: 48
    material: ARROW
    name: "{letters}Previous page"
    when: "%page% > 1"
    actions: ["[previous]"]
  next:
    slot: 50
    material: ARROW
    name: "{letters}Next page"
    when: "%page% < %pages%"
    actions: ["[next]"]
  back: {slot: 49, material: OAK_DOOR, name: "{letters}Main menu", actions: ["[open] main"]}
  crate:
    slot: 53
    material: ENDER_CHEST
    name: "{accent}&lSKIN CRATE"
    lore: ["{muted}Your keys: {letters}%exyliaarmorskin_keys%"]
    actions: ["[player] wardrobe crate"]
lists:
  pieces:
    slots: "1,3-6"
    item_template:
      name: "{primary}%name%"
      lore:
        - "{muted}Skin: {letters}%worn%"
        - ""
        - "{highlight}Left click to choose for it."
        - "{highlight}Right click to clear it."
      left-actions: ["[player] wardrobe focus %id%"]
      right-actions: ["[player] wardrobe clear %id%"]
    selected_template:
      name: "{primary}%name% {success}(choosing)"
      lore: ["{muted}Skin: {letters}%worn%", "", "{highlight}Right click to clear it."]
      glow: true
      right-actions: ["[player] wardrobe clear %id%"]
  skins:
    slots: "9-44"
    item_template:
      name: "%name%"
      lore: ["%tier%", "{muted}Fits: %pieces%", "", "{highlight}Click to wear it!"]
      glow: true
      actions: ["[player] wardrobe wear %id% %focus%"]
    selected_template:
      name: "{success}✔ %name%"
      lore: ["%tier%", "{muted}Fits: %pieces%", "", "{success}Worn. {muted}Click to take it off."]
      glow: true
      actions: ["[player] wardrobe clear %focus%"]
    purchasable_template:
      name: "%name% {muted}(locked)"
      lore:
        - "%tier%"
        - "{muted}Fits: %pieces%"
        - ""
        - "{muted}Win it from the crate, or"
        - "{highlight}click to buy it for %price%."
      actions: ["[player] wardrobe buy %id%"]
    no_permissions_template:
      name: "%name% {muted}(locked)"
      lore: ["%tier%", "{muted}Fits: %pieces%", "", "{error}You don't own this skin."]
    unsupported_template:
      material: GRAY_DYE
      name: "%name%"
      lore: ["%tier%", "{error}It only fits: %pieces%"]

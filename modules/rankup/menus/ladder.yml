# A template without a material shows the rank's own icon.
title: "Ranks"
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
  you:
    slot: 4
    material: LADDER
    name: "{muted}Your rank: %survivalcore_rankup_rank%"
    lore:
      - "{muted}Balance: {success}%vault_eco_balance_formatted%"
      - ""
      - "{highlight}Click to climb as far as you can pay."
    actions: ["[player] rankup max"]
lists:
  ranks:
    slots: "9-26"
    done_template:
      material: LIME_STAINED_GLASS_PANE
      name: "%name%"
      lore: ["%description%", "", "{success}Climbed"]
    current_template:
      name: "%name%"
      lore: ["%description%", "", "{success}Your rank"]
      glow: true
    ready_template:
      name: "%name%"
      lore: ["%description%", "", "%requirements%", "", "{highlight}Click to rank up!"]
      glow: true
      actions: ["[player] rankup claim"]
    next_template:
      name: "%name% {muted}(next)"
      lore: ["%description%", "", "%requirements%", "%progress_bar%"]
      actions: ["[player] rankup claim"]
    locked_template:
      name: "%name%"
      lore: ["%description%", "", "%requirements%", "", "{muted}Climb the ranks before it first."]
  prestige:
    slot: 35
    ready_template:
      name: &name "{accent}Prestige %level% → %next_level%"
      lore:
        - &about "{letters}Start the ladder again. Its prices are multiplied by %multiplier%."
        - &gain "{muted}Earnings from prestige: {letters}x%earnings% → x%next_earnings%"
        - &cost "{muted}Cost: {letters}%cost%"
        - ""
        - "{highlight}Click to prestige!"
      glow: true
      actions: ["[player] rankup prestige"]
    not_top_template:
      name: *name
      lore: [*about, *gain, *cost, "", "{error}Reach the highest rank first."]
    short_template:
      name: *name
      lore: [*about, *gain, *cost, "", "{error}You cannot afford it yet."]
    unavailable_template:
      name: *name
      lore: [*about, *gain, *cost, "", "{error}Not set up correctly. Tell the staff."]
    maxed_template:
      name: *name
      lore: [*about, *gain, *cost, "", "{success}You have the highest prestige there is."]
    disabled_template:
      name: *name
      lore: [*about, *gain, *cost, "", "{error}Prestige is disabled on this server."]

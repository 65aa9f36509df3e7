# /menu opens this. Any other file in this folder is a menu too: /menu <name>, or [open] <name>.
title: "Rungstone"
size: 27
items:
  frame: {slots: "0-8,18-26", material: GRAY_STAINED_GLASS_PANE, name: " "}
  rankup:
    slot: 10
    material: LADDER
    name: "{primary}Ranks"
    lore:
      - "{muted}You are %survivalcore_rankup_rank%{muted}."
      - "{muted}Next: %survivalcore_rankup_next_rank%"
      - "%survivalcore_rankup_progress_bar%"
    actions: ["[player] rankup"]
  farming:
    slot: 11
    material: WHEAT
    name: "{primary}Farming"
    lore: ["{muted}Your harvests, and what they pay."]
    actions: ["[player] farming"]
  sell:
    slot: 12
    material: GOLD_INGOT
    name: "{primary}Sell your harvest"
    lore:
      - "{muted}Sells the crops, ore and meat that you carry."
      - "{muted}Balance: {success}%vault_eco_balance_formatted%"
    actions: ["[player] sell all"]
  playtime:
    slot: 13
    material: CLOCK
    name: "{primary}Playtime rewards"
    lore: ["{muted}Played: {letters}%survivalcore_playtime%"]
    actions: ["[player] playtime"]
  reclaim:
    slot: 14
    material: CHEST
    name: "{primary}Your free kit"
    lore: ["{muted}Ready: {letters}%survivalcore_reclaim_cooldown%"]
    actions: ["[player] reclaim"]
  boosters:
    slot: 15
    material: BLAZE_POWDER
    name: "{primary}Boosters"
    lore: ["{muted}Waiting to be started: {letters}%survivalcore_boosters_stored%"]
    actions: ["[player] boosters"]
  stats:
    slot: 16
    material: BOOK
    name: "{primary}Statistics"
    lore: ["{muted}Your figures, and who leads."]
    actions: ["[player] stats"]
  wardrobe:
    slot: 4
    material: ARMOR_STAND
    name: "{accent}Wardrobe"
    lore: ["{muted}Armor skins, and the crate that gives them."]
    actions: ["[player] wardrobe"]
  shop: {slot: 2, material: EMERALD, name: "{primary}Shop", actions: ["[player] shop"]}
  kit: {slot: 3, material: IRON_PICKAXE, name: "{primary}Kits", actions: ["[player] kit"]}
  crates: {slot: 5, material: TRIPWIRE_HOOK, name: "{primary}Crates", actions: ["[player] crates"]}
  warp: {slot: 6, material: ENDER_PEARL, name: "{primary}Warps", actions: ["[player] warp"]}
  missions:
    slot: 19
    material: WRITABLE_BOOK
    name: "{primary}Missions"
    lore: ["{muted}Ready to claim: {letters}%survivalcore_missions_claimable%"]
    actions: ["[player] rungstone:missions"]
  upgrades:
    slot: 20
    material: ANVIL
    name: "{primary}Upgrades"
    lore: ["{muted}Harvest more, and faster."]
    actions: ["[player] rungstone:upgrades"]
  rewards:
    slot: 24
    material: CHEST_MINECART
    name: "{primary}Daily rewards"
    lore: ["{muted}Ready to claim: {letters}%rungstone_rewards_ready%"]
    actions: ["[player] rungstone:rewards"]
  seasons:
    slot: 25
    material: NETHER_STAR
    name: "{primary}Seasons"
    lore: ["{muted}Lead a ranking, and win its prize."]
    actions: ["[player] rungstone:seasons"]
  leaderboard:
    slot: 26
    material: GOLDEN_HELMET
    name: "{primary}Leaderboard"
    lore: ["{muted}Your position: {letters}%rungstone_top_position_best%"]
    actions: ["[player] leaderboard"]
  close: {slot: 22, material: BARRIER, name: "{error}Close", actions: ["[close]"]}

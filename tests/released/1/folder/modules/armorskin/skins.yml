# A skin is sent as dyed leather with a trim. The item itself never changes.
skins:
  meadow:
    name: "Meadow"
    tier: common
    color: "#6fae4b"
    trim-pattern: wild
    trim-material: emerald
  harvest:
    name: "Harvest"
    tier: common
    color: "#d9a93c"
    trim-pattern: dune
    trim-material: copper
  brick:
    name: "Brick"
    tier: common
    color: "#a34a35"
    trim-pattern: raiser
    trim-material: quartz
  slate:
    name: "Slate"
    tier: common
    color: "#56606b"
    trim-pattern: sentry
    trim-material: iron
  sailor:
    name: "Sailor"
    tier: common
    color: "#1f3a70"
    trim-pattern: coast
    trim-material: quartz
  sandstorm:
    name: "Sandstorm"
    tier: common
    color: "#dcc78f"
    trim-pattern: dune
    trim-material: lapis
  plum:
    name: "Plum"
    tier: common
    color: "#6b2d5c"
    trim-pattern: host
    trim-material: gold
  snowdrift:
    name: "Snowdrift"
    tier: common
    color: "#eef3f7"
    trim-pattern: wayfinder
    trim-material: diamond
  charcoal:
    name: "Charcoal"
    tier: common
    color: "#26262b"
    trim-pattern: rib
    trim-material: redstone
  rosewood:
    name: "Rosewood"
    tier: common
    color: "#c9667a"
    trim-pattern: shaper
    trim-material: netherite
  verdigris:
    name: "Verdigris"
    tier: common
    color: "#4fa38f"
    trim-pattern: tide
    trim-material: copper
  pumpkin:
    name: "Pumpkin"
    tier: common
    color: "#e67a17"
    trim-pattern: snout
    trim-material: emerald
  scout:
    name: "Scout"
    tier: common
    color: "#4d5a2b"
    trim-pattern: ward
    trim-material: gold
  lavender:
    name: "Lavender"
    tier: common
    color: "#b39ddb"
    trim-pattern: vex
    trim-material: quartz

  seaglass:
    name: "Sea Glass"
    tier: rare
    color: "#58c9b9"
    trim-pattern: coast
    trim-material: quartz
    animation: breathe
  amethyst:
    name: "Amethyst"
    tier: rare
    color: "#7a45c4"
    trim-pattern: eye
    trim-material: amethyst
    animation: breathe
  cinder:
    name: "Cinder"
    tier: rare
    color: "#3b1a12"
    trim-pattern: rib
    trim-material: copper
    animation: ember
  crimson:
    name: "Crimson Pulse"
    tier: rare
    color: "#5c0a18"
    trim-pattern: snout
    trim-material: netherite
    animation: heartbeat
  moonlit:
    name: "Moonlit"
    tier: rare
    color: "#27315c"
    trim-pattern: wayfinder
    trim-material: iron
    animation: moonlight
  seasons:
    name: "Four Seasons"
    tier: rare
    color: "#7ac74f"
    trim-pattern: wild
    trim-material: copper
    animation: seasons
  lagoon:
    name: "Lagoon"
    tier: rare
    color: "#0fa3b1"
    trim-pattern: tide
    trim-material: gold
    animation: lagoon
  hazard:
    name: "Hazard"
    tier: rare
    color: "#f2c200"
    trim-pattern: raiser
    trim-material: netherite
    animation: beacon
  gilded:
    name: "Gilded"
    tier: rare
    color: "#c9971c"
    trim-pattern: host
    trim-material: quartz
    animation: glint
  quicksilver:
    name: "Quicksilver"
    tier: rare
    color: "#8a939c"
    trim-pattern: sentry
    trim-material: diamond
    animation: glint
  rainfall:
    name: "Rainfall"
    tier: rare
    color: "#34526e"
    trim-pattern: shaper
    trim-material: lapis
    animation: drizzle
  firefly:
    name: "Firefly"
    tier: rare
    color: "#16301c"
    trim-pattern: vex
    trim-material: gold
    animation: fireflies

  riptide:
    name: "Riptide"
    tier: epic
    color: "#1b98e0"
    trim-pattern: tide
    trim-material: diamond
    animation: tide
    effects:
      set:
        ambient: {particle: SPLASH|4, interval: 1, radius: 0.4}
  magma:
    name: "Magma"
    tier: epic
    color: "#d62f00"
    trim-pattern: snout
    trim-material: gold
    animation: lava
    effects:
      set:
        ambient: {particle: SMALL_FLAME|2, interval: 1, radius: 0.4}
  aurora:
    name: "Aurora"
    tier: epic
    color: "#12f7a5"
    trim-pattern: wayfinder
    trim-material: quartz
    animation: aurora
    effects:
      set:
        ambient: {particle: GLOW|1, interval: 1, radius: 0.4}
  sakura:
    name: "Sakura"
    tier: epic
    color: "#f7a1c4"
    trim-pattern: wild
    trim-material: quartz
    animation: blossom
    effects:
      set:
        ambient: {particle: CHERRY_LEAVES|2, interval: 1, radius: 0.4}
  sonar:
    name: "Sonar"
    tier: epic
    color: "#062a33"
    trim-pattern: ward
    trim-material: diamond
    animation: sonar
    effects:
      set:
        ambient: {particle: SCULK_CHARGE_POP|3, interval: 1, radius: 0.4}
  thunderhead:
    name: "Thunderhead"
    tier: epic
    color: "#2b303b"
    trim-pattern: spire
    trim-material: gold
    animation: storm
    effects:
      set:
        ambient: {particle: ELECTRIC_SPARK|4, interval: 1, radius: 0.4}
  galaxy:
    name: "Galaxy"
    tier: epic
    color: "#1a1046"
    trim-pattern: eye
    trim-material: amethyst
    animation: stars
    effects:
      set:
        ambient: {particle: ENCHANT|6, interval: 1, radius: 0.4}
  venom:
    name: "Venom"
    tier: epic
    color: "#1d3b14"
    trim-pattern: rib
    trim-material: emerald
    animation: venom
    effects:
      set:
        ambient: {particle: SNEEZE|2, interval: 1, radius: 0.4}
  bonbon:
    name: "Bonbon"
    tier: epic
    color: "#ff5d8f"
    trim-pattern: shaper
    trim-material: quartz
    animation: candy
    effects:
      set:
        ambient: {particle: NOTE|1, interval: 1, radius: 0.4}

  prism:
    name: "<rainbow>Prism</rainbow>"
    tier: legendary
    color: "#ff0000"
    trim-pattern: silence
    trim-material: diamond
    animation: prism
    effects:
      on-equip: {sound: ITEM_ARMOR_EQUIP_NETHERITE}
      ambient: {particle: END_ROD|1, interval: 1, radius: 0.4}
      set:
        on-complete: {sound: BLOCK_AMETHYST_BLOCK_RESONATE, particle: WAX_OFF|40|0.6|0.05}
        ambient: {particle: WAX_OFF|3, interval: 0.5, radius: 0.5}
  phoenix:
    name: "<gradient:#ff3d00:#ffe08a>Phoenix</gradient>"
    tier: legendary
    color: "#ff6a00"
    trim-pattern: rib
    trim-material: gold
    animation: phoenix
    effects:
      on-equip: {sound: ITEM_ARMOR_EQUIP_NETHERITE}
      ambient: {particle: SMALL_FLAME|2, interval: 1, radius: 0.4}
      set:
        on-complete: {sound: ENTITY_BLAZE_SHOOT, particle: FLAME|40|0.6|0.05}
        ambient: {particle: FLAME|4, interval: 0.5, radius: 0.5}
  eclipse:
    name: "<gradient:#8a7a4a:#ffd966>Eclipse</gradient>"
    tier: legendary
    price: {amount: 50, currency: gems}
    color: "#08060d"
    trim-pattern: eye
    trim-material: gold
    animation: eclipse
    effects:
      on-equip: {sound: ITEM_ARMOR_EQUIP_NETHERITE}
      ambient: {particle: ASH|6, interval: 1, radius: 0.4}
      set:
        on-complete: {sound: BLOCK_BEACON_ACTIVATE, particle: WAX_ON|40|0.6|0.05}
        ambient: {particle: WAX_ON|3, interval: 0.5, radius: 0.5}
  glacier:
    name: "<gradient:#3aa7e0:#ffffff>Glacier</gradient>"
    tier: legendary
    color: "#3aa7e0"
    trim-pattern: spire
    trim-material: quartz
    animation: glacier
    effects:
      on-equip: {sound: ITEM_ARMOR_EQUIP_NETHERITE}
      ambient: {particle: WHITE_ASH|6, interval: 1, radius: 0.4}
      set:
        on-complete: {sound: BLOCK_GLASS_BREAK, particle: SNOWFLAKE|40|0.6|0.05}
        ambient: {particle: SNOWFLAKE|3, interval: 0.5, radius: 0.5}
  rift:
    name: "<gradient:#c400ff:#00ffd0>The Rift</gradient>"
    tier: legendary
    color: "#14001f"
    trim-pattern: vex
    trim-material: amethyst
    animation: rift
    effects:
      on-equip: {sound: ITEM_ARMOR_EQUIP_NETHERITE}
      ambient: {particle: PORTAL|4, interval: 1, radius: 0.4}
      set:
        on-complete: {sound: ENTITY_ENDERMAN_TELEPORT, particle: REVERSE_PORTAL|40|0.6|0.05}
        ambient: {particle: REVERSE_PORTAL|6, interval: 0.5, radius: 0.5}

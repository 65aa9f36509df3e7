behaviour:
  # wardrobe: a choice stored on the player dresses whatever they wear.
  # item: a skin item, dropped onto a piece, writes the skin on it.
  # both: either, and the piece's own skin wins.
  mode: both
  consume-skin-item: true
  consume-remover: true
  # Show the real armor for a wardrobe choice that the player no longer owns.
  hide-without-permission: true

menu:
  # What /wardrobe opens: CLASSIC for the menu, or SPATIAL for the 3D fitting room.
  style: CLASSIC

skin-item: {material: PHANTOM_MEMBRANE, glow: true}
remover-item: {material: SPONGE, glow: false}

shop:
  enabled: true
  # A tier that is left out is not for sale. A skin's own price wins.
  tier-prices:
    common: {amount: 15, currency: gems}
    rare: {amount: 40, currency: gems}
    epic: {amount: 120, currency: gems}
    legendary: {amount: 400, currency: gems}

crate:
  enabled: true
  start-keys: 0
  # Keys given back for a skin that is already unlocked.
  duplicate-refund: 1
  # UNLOCK, ITEM or BOTH.
  reward: UNLOCK
  # /armorskinsadmin crate block add writes here. This one is the chest in the starter plaza.
  blocks: ["starter,0,65,7"]
  # Up to 7.
  max-at-once: 4
  # Up to 200.
  spin-frames: 34
  stagger-seconds: 2.0
  # INVENTORY for reels in a menu, or SPATIAL for a crate in the world.
  opening: INVENTORY
  key-item:
    material: TRIPWIRE_HOOK
    glow: true
  # At the latest, opening number `after` gives this tier or a better one. 0 is off.
  pity:
    tier: legendary
    after: 0
  # `chance` is a weight. A higher `priority` is a better tier.
  tiers:
    common: {name: "Common", color: "{muted}", chance: 60.0, priority: 1}
    rare: {name: "Rare", color: "{info}", chance: 25.0, priority: 2}
    epic:
      name: "Epic"
      color: "{accent}"
      chance: 12.0
      priority: 3
      effects: {sound: BLOCK_AMETHYST_BLOCK_CHIME|1|1.2, particle: WITCH|40|0.6}
    legendary:
      name: "Legendary"
      color: "{highlight}"
      chance: 3.0
      priority: 4
      effects:
        title: {text: "%tier%", subtitle: "%reward%"}
        sound: UI_TOAST_CHALLENGE_COMPLETE
        firework: {colours: ["#ffe14d", "#ffffff"], shape: star, trail: true}
      broadcast: "{highlight}%player% {letters}won the %tier% {letters}skin %reward%{letters}!"
  on-spin:
    sound: BLOCK_NOTE_BLOCK_HAT|0.6|1.4
  on-win:
    sound: ENTITY_PLAYER_LEVELUP
  on-duplicate:
    sound: BLOCK_NOTE_BLOCK_BASS

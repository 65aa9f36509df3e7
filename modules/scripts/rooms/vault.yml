# A puzzle: touch rain, leaf and sun in that order. It pays one crate key, once.
enabled: true
only-in: village
from: -25,64,12
to: -15,70,27

walkable:
  treasury: {from: "-23,65,23", to: "-17,68,25", on: false}
lights:
  rain: {lamps: ["-22,68,22"], on: false}
  leaf: {lamps: ["-20,68,22"], on: false}
  sun: {lamps: ["-18,68,22"], on: false}
effects:
  stars: {on: false, count: 12, from: "-23,65,23", to: "-17,68,25"}

characters:
  keeper: {type: VILLAGER, name: "{highlight}Keeper", at: "-22,65,16", facing: east}
hotspots:
  gate: {door: "-20,65,22", locked: true}
  sun: {item: SUNFLOWER, at: "-17,66,17", size: 0.8, facing: west, motion: hover}
  rain: {item: WATER_BUCKET, at: "-17,66,20", size: 0.8, facing: west, motion: hover}
  leaf: {item: OAK_SAPLING, at: "-23,66,20", size: 0.8, facing: east, motion: hover}
  prize:
    item: TRIPWIRE_HOOK
    at: "-20,66,25"
    motion: hover
    fx: {glowcolor: "#ffe14d", brightness: 15}
motions:
  hover: {duration: 1.5s, mode: pingpong, easing: inOutQuad, keys: [{y: 0}, {y: 0.15}]}

rules:
  riddle:
    trigger: {type: click, hotspot: keeper}
    tokens:
      - "IF:{vault_step} == 3|farewell"
      - "NPCSAY:keeper|What falls, what grows, what ripens. Touch them in turn."
  greeting:
    trigger: enter-room
    once: true
    tokens: ["NPCSAY:keeper|A crate key lies behind my door. Come and ask me how."]
  rain:
    trigger: {type: click, hotspot: rain}
    conditions: [{type: isLocked, hotspot: gate}]
    tokens:
      - "SETVAL:vault_step|1"
      - "LIGHTZONE_ON:rain"
      - "LIGHTZONE_OFF:leaf"
      - "SOUND:BLOCK_NOTE_BLOCK_CHIME"
  leaf:
    trigger: {type: click, hotspot: leaf}
    conditions: [{type: isLocked, hotspot: gate}]
    tokens:
      - "IF:{vault_step} != 1 && {vault_step} != 2|wrong"
      - "SETVAL:vault_step|2"
      - "LIGHTZONE_ON:leaf"
      - "SOUND:BLOCK_NOTE_BLOCK_CHIME"
  sun:
    trigger: {type: click, hotspot: sun}
    conditions: [{type: isLocked, hotspot: gate}]
    tokens:
      - "IF:{vault_step} != 2|wrong"
      - "SETVAL:vault_step|3"
      - "LIGHTZONE_ON:sun"
      - "SETHOTSPOTLOCK:gate|unlocked"
      - "SETHOTSPOTOPEN:gate|open"
      - "WALKABLE_ON:treasury"
      - "TOGGLEROOMFX:stars|on"
      - "SOUND:BLOCK_IRON_DOOR_OPEN"
      - "NPCSAY:keeper|Just so. Go in and take it."
  prize:
    trigger: {type: click, hotspot: prize}
    conditions: [{type: isLocked, hotspot: gate, not: true}]
    once: true
    tokens:
      - "COMMAND:armorskinsadmin keys give %player% 1"
      - "SETHOTSPOTFX:opacity=0"
      - "SOUND:ENTITY_PLAYER_LEVELUP"
      - "MESSAGE:{primary}» {success}The key is yours. {letters}Use it on the skin crate at /spawn."

chains:
  wrong:
    - "CLEARFLAG:vault_step"
    - "LIGHTZONE_OFF:rain"
    - "LIGHTZONE_OFF:leaf"
    - "SOUND:ENTITY_VILLAGER_NO"
    - "NPCSAY:keeper|Not yet. First, what falls."
  farewell: ["NPCSAY:keeper|You know my only riddle."]

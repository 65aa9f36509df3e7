# Each of the two is a reward block.
first-join:
  commands: []
  items:
    - {material: STONE_HOE}
    - {material: STONE_PICKAXE}
    - {material: STONE_SWORD}
    - {material: STONE_AXE}
    - {material: STONE_SHOVEL}
    - {material: CHAINMAIL_HELMET, equip: true}
    - {material: CHAINMAIL_CHESTPLATE, equip: true}
    - {material: CHAINMAIL_LEGGINGS, equip: true}
    - {material: CHAINMAIL_BOOTS, equip: true}
  message:
    - ""
    - "{primary}&lWelcome, %player%!"
    - "{letters}1. Harvest the {highlight}wheat {letters}down the road to your left."
    - "{letters}2. Type <click:run_command:/sell all>{highlight}/sell all</click> to earn money."
    - "{letters}3. Type <click:run_command:/rankup>{highlight}/rankup</click> to climb the ladder."
    - "{letters}For a head start, <click:run_command:/reclaim>{highlight}/reclaim</click> gives you a booster."
    - "{muted}Everything else is in <click:run_command:/menu>{highlight}/menu</click>."
    - ""
  effects:
    title: {text: "{primary}Rungstone", subtitle: "{letters}Farm, earn, and climb the ladder"}
    sound: BLOCK_NOTE_BLOCK_CHIME|1|1.2

later-joins:
  message: "{primary}» {letters}Welcome back, %player%. {muted}Everything is in /menu."

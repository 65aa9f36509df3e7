# Each of the two is a reward block.
first-join:
  commands:
    - give %player% stone_hoe
    - give %player% stone_pickaxe
    - give %player% stone_sword
    - give %player% stone_axe
    - give %player% stone_shovel
    - give %player% chainmail_helmet
    - give %player% chainmail_chestplate
    - give %player% chainmail_leggings
    - give %player% chainmail_boots
  message:
    - ""
    - "{primary}&lWelcome, %player%!"
    - "{letters}1. Harvest the {highlight}wheat {letters}down the road to your left."
    - "{letters}2. Type <click:run_command:/sell all>{highlight}/sell all</click> to earn money."
    - "{letters}3. Type <click:run_command:/rankup>{highlight}/rankup</click> to climb the ladder."
    - "{muted}Everything else is in <click:run_command:/menu>{highlight}/menu</click>."
    - ""
  effects:
    title: {text: "{primary}Rungstone", subtitle: "{letters}Farm, earn, and climb the ladder"}
    sound: BLOCK_NOTE_BLOCK_CHIME|1|1.2

later-joins:
  message: "{primary}» {letters}Welcome back, %player%. {muted}Everything is in /menu."

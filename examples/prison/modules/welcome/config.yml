# The shipped welcome sends players to the wheat, so this one replaces it.
first-join:
  commands: ["give %player% stone_pickaxe"]
  message:
    - "&6&lWelcome to the prison, %player%!"
    - "&71. Type &e/kit miner&7, then &e/warp a&7, and dig."
    - "&72. Type &e/sell all&7 to earn money."
    - "&73. Type &e/rankup&7 to open the next mine."
  effects:
    title: {text: "&6Prison", subtitle: "&7Dig your way from A to E"}

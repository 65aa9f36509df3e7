# /reclaim runs only the section of highest priority whose permission the player holds.
# `each` is a duration, or -1 for once in a lifetime. Each section is a reward block.
sections:
  default:
    display-name: "&fStarter"
    permission: exyliasurvivalcore.reclaim.default
    priority: 0
    each: "-1"
    commands:
      - give %player% bone_meal 16
      - give %player% chest
      - boostersadmin give %player% money 1.5 10m
  vip:
    display-name: "{accent}VIP"
    permission: exyliasurvivalcore.reclaim.vip
    priority: 1
    each: "36500d"
    broadcast: "{accent}✦ %player% collected the VIP kit."
    commands:
      - eco give %player% 25 gems
      - armorskinsadmin keys give %player% 3
      - give %player% quartz_block 64
      - boostersadmin give %player% money 2 1h

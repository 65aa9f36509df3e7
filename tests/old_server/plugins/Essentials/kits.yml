kits:
  starter:
    delay: -1
    items: [stonesword 1]
  feast:
    delay: 3600
    items:
      - bread 8
      - dpickaxe 1 durability:2 name:&bOld_Pick
      - $5
      - /title {PLAYER} title Feast

# Everyone is in `default`. A heavier group wins over a lighter one, and "-node" denies.
# What /lp changes is kept in the database, and laid over this file.
groups:
  default:
    weight: 0
  vip:
    weight: 10
    prefix: "{accent}[VIP] "
    parents: [default]
    permissions:
      - exyliasurvivalcore.reclaim.vip
  admin:
    weight: 100
    prefix: "{error}[Admin] "
    parents: [default]
    permissions:
      - "*"

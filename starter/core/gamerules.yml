# Rules of play. Each can be turned off.

# Tell a player as soon as they can rank up.
announce-ready-ranks: true
# /rankup prestige first shows what goes and what comes.
confirm-prestige: true
# /sell all keeps back the items that the next rank needs.
keep-rank-items: true

# For this long, drops are only for whoever earned them.
loot-owned-for: 10s
fortune-and-silk-touch: true
# Ore does not break for a pickaxe that would get nothing from it.
spare-ore: true

# In the wardrobe, locked skins are panes in their tier's colour, and a number shows each tier.
mark-skin-tiers: true

# Adds three great fields, two mines and two crates to the starter world, at the next start.
larger-village: true

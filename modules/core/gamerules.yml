# Rules of play. They are off here so that an upgrade does not change your game. A new
# server folder has them all on, with `loot-owned-for: 10s`.

# Tell a player as soon as they can rank up.
announce-ready-ranks: false
# /rankup prestige first shows what goes and what comes.
confirm-prestige: false
# /sell all keeps back the items that the next rank needs.
keep-rank-items: false

# For this long, drops are only for whoever earned them.
loot-owned-for: 0
fortune-and-silk-touch: false
# Ore does not break for a pickaxe that would get nothing from it.
spare-ore: false

# In the wardrobe, locked skins are panes in their tier's colour, and a number shows each tier.
mark-skin-tiers: false

# Adds three great fields, two mines and two crates to the starter world, at the next start.
larger-village: false

# What /upgrades sells. The types are efficiency, fortune, area, autosell and chance:
#
# upgrades:
#   fortune: {max-level: 5, price: {amount: 5, currency: gems}, price-multiplier: 1.5}
upgrades: {}

# `decimals` cannot change once someone has held the currency. `format` may use %symbol%, %amount%
# and %name%.
currencies:
  dollars:
    name: Dollars
    symbol: "$"
    decimals: 2
    format: "%symbol%%amount%"
  gems:
    name: Gems
    symbol: "✦"
    decimals: 0
    format: "%amount% %name%"

# What a price without a currency is in. Empty is the first one above.
default-currency: ""

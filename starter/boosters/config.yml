settings:
  # What x2 and x1.5 make together: ADD x2.5, MULTIPLY x3, HIGHEST x2. The multipliers of
  # ranks, groups and prestige count in the same way.
  stacking: ADD
  max-multiplier: 20
  # A player runs one booster of their own for each type at a time. Global ones always stack.
  one-per-type: true

# Shows the booster that ends first. %total% is the multiplier with the others. "" hides it.
boss-bar:
  text: "{highlight}x%multiplier% %type% {letters}for %time% {muted}(x%total% in all)"
  colour: yellow
  overlay: progress

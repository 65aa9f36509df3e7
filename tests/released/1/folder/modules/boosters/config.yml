settings:
  # What x2 and x1.5 make together: ADD x2.5, MULTIPLY x3, HIGHEST x2.
  stacking: ADD
  max-multiplier: 5.0
  # A player runs one booster of their own for each type at a time. Global ones always stack.
  one-per-type: true

# Shows the booster that ends first. %total% is the multiplier with the others. "" hides it.
boss-bar:
  text: "{highlight}x%total% %type% {letters}for %time%"
  colour: yellow
  overlay: progress

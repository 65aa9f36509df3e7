# The look of `opening: SPATIAL`. Sizes are in blocks. Its words are in messages.yml.

# How far ahead of the player the crate appears.
distance: 3.5
crate:
  body: DARK_OAK_PLANKS
  lid: GOLD_BLOCK
  size: 1.0
reel:
  scale: 0.7
  spacing: 0.7
prize:
  scale: 1.3
  grow-seconds: 0.5
  # How long each prize of several stays before the next spin.
  hold-seconds: 2.0
  show-body: false
# If neither button is pressed.
close-after-seconds: 30

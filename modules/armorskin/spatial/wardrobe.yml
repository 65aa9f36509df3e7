# The 3D fitting room. Sizes are in blocks. Its words are in messages.yml.
anchor:
  distance: 2.5
  lift: 0
carousel:
  per-side: 4
  # In degrees.
  spacing: 9
preview:
  pedestal: SMOOTH_QUARTZ
hide-others: true
freeze: true

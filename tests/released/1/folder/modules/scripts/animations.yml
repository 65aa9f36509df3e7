# For the props and characters of every room.
#
# clips:
#   flicker: {frames: [TORCH, SOUL_TORCH], frame-time: 0.25s}
# motions:
#   bob: {duration: 2s, mode: pingpong, easing: inOutQuad, keys: [{y: 0}, {y: 0.3}]}
clips: {}
motions: {}

# A token may name any sound directly. One that loops needs an entry here, with its length.
#
# sounds:
#   theme: {key: MUSIC_DISC_CAT, length: 185s}
#   drip: {key: "mypack:cave.drip", length: 4s, loop: true}
sounds:
  hum: {key: "pack:hum", length: 1s, loop: true}

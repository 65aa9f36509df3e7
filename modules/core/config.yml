# Any text may use these as {primary} and so on. You may add your own.
palette:
  primary: "#ffb52e"
  secondary: "#5fb4ff"
  secondary_light: "#a9d6ff"
  letters: "#e6e6e6"
  letters_black: "#8a8a8a"
  error: "#ff5f5f"
  success: "#5fd75f"
  success_light: "#afffaf"
  warning: "#ffaf3f"
  warning_light: "#ffd79f"
  info: "#5fafff"
  info_light: "#afd7ff"
  accent: "#c77dff"
  neutral: "#ffffff"
  highlight: "#ffe14d"
  muted: "#a8a8a8"

# true: a grant from the console to a name that has never joined waits for that player's first
# join, as a web shop needs. false: it is refused, which catches a mistyped name.
hold-for-unknown-players: false

# How long the record of each movement of money is kept. 0 is for ever.
keep-audit-for: 90d

# On a player's chat lines and commands together. `then-one-every: 0` is no limit, and players with
# rungstone.chat.unlimited have none.
chat-limit:
  at-once: 15
  then-one-every: 1s

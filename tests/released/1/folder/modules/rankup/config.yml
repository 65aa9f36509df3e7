settings:
  # Promote everyone as soon as they qualify. A rank may also have its own auto-rankup.
  auto-rankup: false
  notify-on-login: true

prestige:
  enabled: true
  # 0 is no limit.
  max-level: 0
  # 0 is free. An empty currency is the default one.
  cost: 25000
  cost-currency: ""
  # Every money requirement is multiplied by this once for each level of prestige.
  cost-multiplier: 1.5
  # These may use %player% and %level%.
  reward-commands: []
  reward-broadcast: "{accent}✦ %player% has reached prestige %level%!"
  reward-sound: UI_TOAST_CHALLENGE_COMPLETE

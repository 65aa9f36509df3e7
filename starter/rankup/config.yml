settings:
  # Promote everyone as soon as they qualify. A rank may also have its own auto-rankup.
  auto-rankup: false
  notify-on-login: true

prestige:
  enabled: true
  # 0 is no limit.
  max-level: 0
  # 0 is free. An empty currency is the default one.
  cost: 21000000
  cost-currency: ""
  # Every money requirement is multiplied by this once for each level of prestige.
  cost-multiplier: 1.1
  # Earnings are x1.5 at level 1, x2 at level 2, and so on.
  multiplier: 1.5
  # These may use %player% and %level%.
  reward-money: {amount: 50, currency: gems}
  reward-keys: {skins: 3, harvest: 5}
  reward-message:
    - "{primary}» {letters}Your gift: 50 gems and 8 keys. The wheat is at <click:run_command:/warp fields>/warp fields."
  reward-effects: {title: {text: "{accent}Prestige %level%"}}
  reward-broadcast: "{accent}✦ %player% has reached prestige %level%!"
  reward-sound: UI_TOAST_CHALLENGE_COMPLETE

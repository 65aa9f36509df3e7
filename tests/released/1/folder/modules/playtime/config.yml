settings:
  # The count pauses after this long without a turn of the head, a chat line or a command.
  # 0 never pauses it.
  afk-after: 5m
  notify-on-login: true
  notify-on-unlock: true
  # Hand out every reward as it unlocks. A reward may also have its own auto-claim.
  global-auto-claim: false

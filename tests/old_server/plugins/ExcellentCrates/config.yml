Rewards:
  Rarities:
    common: {Weight: 90}
    rare: {Weight: 10}

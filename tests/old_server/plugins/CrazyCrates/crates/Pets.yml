Crate:
  Name: <gold>Pets
  PhysicalKey: {Item: tripwire_hook, Name: <gold>Pet key}
  Prizes:
    '1': {DisplayItem: bone, Weight: 1, Commands: ['pets give %player% wolf']}
    '2': {DisplayItem: stick, Weight: 3, Items: ['Item:stick, Amount:2, Name:<red>Fetch, knockback:2']}

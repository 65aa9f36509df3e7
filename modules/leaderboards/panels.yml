settings:
  # A room is a region of the world. Panels outside every region have no limit.
  max-panels-per-room: 4

panels:
  best:
    title: "Top farmers"
    description: "Harvest, mine and hunt to climb"
    variables:
      - {name: exp, label: Experience}
      - {name: farming.harvested, label: Harvested}
      - {name: economy.dollars, label: Balance}
    order: highest-value
    page-size: 10
    columns:
      - {type: username, name: Player, width: large}
      - {type: value, name: Total, width: small}
      - {type: level, name: Level, width: small}
    # /leaderboardadmin place writes these two. This one hangs in the starter plaza.
    location: "starter,6,65,7"
    facing: north
    # In sixteenths of a block.
    offset: {side: 0, up: 16}

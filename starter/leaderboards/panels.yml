settings:
  # A room is a region of the world. Panels outside every region have no limit.
  max-panels-per-room: 4

panels:
  best:
    title: "Top farmers"
    description: "The week's best win prizes. See /seasons."
    variables:
      - {name: farming.harvested, label: This week, season: farmers}
      - {name: exp, label: Experience}
      - {name: farming.harvested, label: Harvested}
      - {name: economy.dollars, label: Balance}
    order: highest-value
    page-size: 10
    columns:
      - {type: username, name: Player, width: large}
      - {type: value, name: Total, width: small}
    # /leaderboardadmin place writes these two. This one hangs in the starter plaza.
    location: "starter,6,65,7"
    facing: north
    # In sixteenths of a block.
    offset: {side: 0, up: 16}

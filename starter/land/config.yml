# How many chunks a player may /claim. The node rungstone.claims.<n> gives them n instead.
max-claims: 4
# What each costs. A claim may also have `permission`, `requirements` and `cooldown`.
price: 250

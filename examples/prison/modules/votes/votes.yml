# Put your own page here, and turn on `votifier` in server.yml to receive real votes.
sites:
  list: {name: Server list, url: "https://example.org/vote"}
vote:
  keys: {vote: 1, rank: 1}
  message: "&7You got a key to each crate. Open them with &e/crates&7."
streaks:
  7: {keys: {rank: 3}, message: "&7A week of votes earns three more rank keys!"}
party: {target: 50, keys: {vote: 1}}

# What votes pay. Turn on `votifier` in server.yml, and add your pages to `sites`, like this:
#   mylist: {name: My list, url: "https://example.org/vote"}
sites: {}
vote:
  keys: {vote: 1}
  message: "{letters}You got a key. Open the vote crate with /crates."
streaks:
  7: {keys: {vote: 3}, message: "{letters}A week of votes earns three more keys!"}
party:
  target: 50
  keys: {vote: 1}

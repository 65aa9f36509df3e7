# What votes pay. Turn on `votifier` in server.yml, and add your pages to `sites`, like this:
#   mylist: {name: My list, url: "https://example.org/vote"}
sites: {}
vote: {}
streaks: {}
party: {}

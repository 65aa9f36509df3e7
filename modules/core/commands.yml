# Commands of your own. %arg1% is the first word that the player typed after the name.
#
# commands:
#   discord:
#     description: Our Discord
#     aliases: [dc]
#     actions: ["[message] <click:open_url:https://example.org>Join us"]
commands: {}

# Named chains, for GOTOBLOCK and IF. /script list shows every verb.
#
# chains:
#   thanks: ["MESSAGE:{success}Thank you!", "MONEY:50"]
chains: {}

# Each day and week, everyone gets the same few of these. A mission is a reward block with a target:
#
# missions:
#   harvest: {icon: WHEAT, stat: farming.harvested, amount: 250-600, pool: DAILY, money: 60}
missions: {}

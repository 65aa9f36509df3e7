# Rankings of what players gain in a day, a week or a month. Each prize is a reward block:
#
# seasons:
#   farmers: {counter: farming.harvested, period: WEEKLY, prizes: {1: {money: 500}, 2-3: {money: 200}}}
seasons: {}

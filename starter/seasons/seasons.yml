# Rankings of what players gain in a day, a week or a month. Each prize is a reward block.
seasons:
  farmers:
    display-name: "Farmers of the week"
    description: "{letters}Who harvests the most this week?"
    icon: GOLDEN_HOE
    counter: farming.harvested
    period: WEEKLY
    prizes:
      1: {money: {amount: 100, currency: gems}, keys: {skins: 3}}
      2-3: {money: {amount: 50, currency: gems}, keys: {skins: 2}}
      4-10: {money: {amount: 20, currency: gems}, keys: {skins: 1}}

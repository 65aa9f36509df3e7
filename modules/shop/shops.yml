# What /shop sells. An entry is an item or a reward, with a price.
shops: {}

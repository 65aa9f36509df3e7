Name: <green>Oak
Key: {Ids: [oak_key]}
Rewards:
  List:
    coins: {Type: COMMAND, Weight: 20, Rarity: common, Commands: ['eco give %player_name% 10']}
    apples:
      Type: ITEM
      Weight: 10
      Rarity: common
      ItemsData:
        '0': {Tag: {Value: '{count:3,id:"minecraft:apple"}'}}
    blade:
      Type: ITEM
      Weight: 50
      Rarity: rare
      Win_Limit: {Player: {Enabled: true, Amount: 1}}
      ItemsData:
        '0':
          Tag:
            Value: '{components:{"minecraft:custom_name":''{"color":"red","text":"Blade"}'',"minecraft:enchantments":{levels:{"minecraft:sharpness":3}}},count:1,id:"minecraft:iron_sword"}'

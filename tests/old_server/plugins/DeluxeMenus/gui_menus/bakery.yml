menu_title: '&6Bakery'
open_command: bakery
size: 9
items:
  closed: {material: BARRIER, slot: 0, priority: 2, display_name: For donors}
  cake:
    material: CAKE
    slot: 0
    priority: 1
    display_name: Buy a cake
    view_requirement:
      requirements:
        donor: {type: has permission, permission: essentials.pay}
    left_click_commands: ['[takemoney] 30', '[console] give %player_name% cake 1', '[close]']
  pie:
    material: PUMPKIN_PIE
    slot: 1
    display_name: Bake a pie
    left_click_requirement:
      requirements:
        skill: {type: javascript, expression: '%jobs_level% > 3'}
    left_click_commands: ['[console] give %player_name% pumpkin_pie 1']

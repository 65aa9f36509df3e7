gui_menus:
  bakery: {file: bakery.yml}

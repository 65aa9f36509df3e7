sethome-multiple: {default: 2, vip: 5}
command-costs: {kit-feast: 20}

# What /kit gives. /kitadmin create <id> makes a kit of what you carry.
kits: {}

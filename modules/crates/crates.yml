# Crates with any prizes. To bind one to a block, look at it and type /cratesadmin block add <id>.
crates: {}

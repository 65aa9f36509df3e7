lastAccountName: Sam
money: '-40'
muted: true

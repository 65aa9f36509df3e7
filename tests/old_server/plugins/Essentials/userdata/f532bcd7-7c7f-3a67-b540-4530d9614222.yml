lastAccountName: Sam
money: '-40'

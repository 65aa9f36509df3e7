lastAccountName: [Banned

# Said to everyone in turn, such as ["{primary}Vote for us with /vote."]
every: 10m
messages: []

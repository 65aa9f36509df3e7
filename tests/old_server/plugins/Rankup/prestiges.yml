one: {from: lord, to: default, next: p1, requirements: [money 5000]}
two: {from: lord, to: default, rank: p1, next: p2, requirements: [money 9000]}

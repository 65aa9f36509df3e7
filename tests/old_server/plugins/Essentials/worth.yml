worth:
  rawfish: 9
  wool: {'0': 1.559, '14': 3}
  rawfish: 4

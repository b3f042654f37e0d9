# The handout fixes the numbers of the menu, and nothing that the program prints.
game: custom
title: Bank account
reference: solution.c
compare: answers
synonyms: {Insufficient funds: [Saldo insuficiente]}
cases:
  - {name: empty, input: [3, 0]}
  - {name: deposit, input: [1, 50, 3, 0]}
  - {name: deposits, input: [1, 20.5, 1, 4.25, 3, 0]}
  - {name: withdraw, input: [1, 100, 2, 30, 3, 2, 15, 3, 0]}
  - {name: all-of-it, input: [1, 40, 2, 40, 3, 0]}
  - {name: too-much, input: [1, 10, 2, 25, 3, 0]}

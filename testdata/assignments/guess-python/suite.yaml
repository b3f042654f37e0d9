game: custom
title: Guess the number, in Python
command: python3 guess.py
cases:
  - {name: plays-fair, script: ../guess/guess.star, runs: 20}

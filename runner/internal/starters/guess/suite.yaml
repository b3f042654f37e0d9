# A game that is different each time. The script guess.star plays against each program, and judges it by rules.
game: custom
title: Guess the number
reference: solution.c       # optional; the script is tried on it before anyone is marked

cases:
  - {name: plays-fair, script: guess.star, runs: 200}

rubric:
  - id: rules
    title: It keeps to the rules
    marks: 10
    deductions:
      rule/wrong-range: 6
      rule/wrong-end: 3
      rule/same-secret: 4
      run/*: 6              # a crash or a hang

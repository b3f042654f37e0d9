game: custom
title: Tic-tac-toe
cases:
  - {name: plays-fair, script: tictactoe.star}
rubric:
  - {id: rules, marks: 8, cases: all}
  - {id: memory, marks: 2, deductions: {memory/error: 2}}

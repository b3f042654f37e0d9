game: custom
title: Guess the number
cases:
  - {name: plays-fair, script: guess.star}
rubric:
  - {id: rules, marks: 8, cases: all}
  - {id: memory, marks: 2, deductions: {memory/error: 2}}

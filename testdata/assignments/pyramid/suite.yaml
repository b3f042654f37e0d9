# The picture has to be exact. The prompt, and the complaint about a bad height, may be in any words.
game: custom
title: Pyramid
reference: solution.c
compare: answers
cases:
  - {name: one, input: [1]}
  - {name: four, input: [4]}
  - {name: eight, input: [8]}
  - {name: zero, input: [0, 2]}
  - {name: nine, input: [9, -1, 3]}
  - {name: no-number, input: [foo, 5]}
rubric:
  - {id: picture, marks: 6, cases: [one, four, eight]}
  - {id: asks-again, marks: 3, cases: [zero, nine, no-number]}
  - {id: layout, marks: 1, deductions: {layout/*: 1}}

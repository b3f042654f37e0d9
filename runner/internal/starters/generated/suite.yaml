# Inputs that are drawn at random. Your solution says what is right for each.
# "playmark vet suite.yaml" shows which faults the suite would miss.
game: custom
title: The largest number
reference: solution.c
compare: words              # any white space will do
# salt: a secret            # marks with other inputs than the public copy has

cases:
  - name: example
    input: [3, 4 9 2]
  - name: any-list
    weight: 4
    runs: 200
    generate: |             # also: real, text, choice, shuffled
      n = integer(1, 20)
      line(n)
      line(integers(n, -999, 999))

rubric:
  - {id: output, title: It finds the largest number and its place, marks: 8, cases: all}
  - {id: memory, title: It keeps to its own memory, marks: 2, deductions: {memory/error: 2}}

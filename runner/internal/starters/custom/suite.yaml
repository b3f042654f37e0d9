# An assignment of your own. Your solution supplies what each case expects.
game: custom
title: The mean of some numbers
reference: solution.c
file_name: average.c

compare: words              # any white space will do
tolerance: 0.01             # for numbers in the output
# patterns: ['took \d+ ms'] # parts of lines that vary

# For another language, name its command:
# command: python3 average.py

source:
  functions:
    - {name: mean, parameters: ["double *", int], returns: double}

cases:
  - name: three-numbers
    input: [3, 1, 2, 6]
  - name: thirds
    input: [3, 1, 1, 2]
  - name: none
    input: [0]
  - name: fractions
    input: [2, 0.5, 0.25]
    weight: 2
    hidden: true            # students see only that a hidden case failed

rubric:
  - {id: output, title: It prints the right mean, marks: 10, cases: all}
  - id: code
    title: It compiles, has the function mean and keeps to its own memory
    marks: 5
    deductions: {build/failed: 2, source/*: 3, memory/error: 2}
  - {id: style, title: Style, marks: 5, manual: true}

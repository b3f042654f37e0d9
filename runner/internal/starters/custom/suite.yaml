# An assignment of your own. Your solution supplies what each case expects.
game: custom
title: The mean of some numbers
reference: solution.c
file_name: average.c

compare: answers            # prompts and labels may be in any words
tolerance: 0.01             # for numbers in the output
# patterns: ['took \d+ ms'] # parts of lines that vary

# A message that you accept in place of your own:
synonyms:
  Nothing to average: [No numbers]

# If you have a folder of .in and .out files, name it:
# tests: tests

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
  - name: four-numbers
    input: [4, 10, -20, 35, 5]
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
  - {id: layout, title: It uses the handout's words, marks: 1, deductions: {layout/*: 1}}
  - {id: style, title: Style, marks: 4, manual: true}

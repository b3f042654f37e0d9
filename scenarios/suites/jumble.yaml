# The Jumble solver, out of 100 marks.
# The handout fixes only that style is 10 to 15 per cent. The rest of the split is playmark's.
game: jumble
title: Jumble solver

# The examiner makes up its own dictionaries, and gives them to the program under this name.
# dictionary_name: dictionary.txt

# With a salt, marking uses other words than the students' "playmark check".
# salt: any secret text

# A criterion never falls below 0. A finding that is named nowhere is advice and costs nothing.
# A price {rare, always} grows with the share of the runs that show the fault.
rubric:
  - id: answers
    title: It finds every word, and only words
    marks: 40
    deductions:
      jumble/misses-word: {rare: 6, always: 40}
      jumble/false-word: {rare: 6, always: 40}
      jumble/no-sorry: 8
      run/*: {rare: 6, always: 40}
      memory/error: 6
      memory/unset: 6
      layout/wording: 2
  - id: dialogue
    title: It asks, goes on and ends as the handout says
    marks: 10
    deductions: {jumble/dialogue: 6}
  - id: file
    title: jumbleout.txt holds the answers
    marks: 15
    deductions: {jumble/output-file: 12, layout/file-name: 1}
  - id: structure
    title: It compiles, recurses and allocates dynamically
    marks: 20
    deductions: {build/failed: 5, source/no-recursion: 10, source/no-allocation: 10}
  - id: style
    title: Style, comments and the binary-search function
    marks: 15
    manual: true

# The number-sorting puzzle, out of the handout's 30 marks.
# The handout fixes random, display and moves. Giving the other 15 to swapping and win is playmark's choice.
game: swap
title: Number-sorting puzzle

# The examiner finds out how each program takes a move, unless you demand one way.
# convention: row-column-from-1

# With a salt, marking uses other boards than the students' "playmark check".
# salt: any secret text

# A criterion never falls below 0. A finding that is named nowhere is advice and costs nothing.
# A price {rare, always} grows with the share of the runs that show the fault.
rubric:
  - id: random
    title: 36 random numbers, different at every start
    marks: 5
    deductions: {swap/same-board: 4}
  - id: display
    title: A 6×6 grid with each number in a box
    marks: 5
    deductions: {swap/no-boxes: 3}
  - id: moves
    title: Only neighbours may be swapped, and anything else gets a message
    marks: 5
    deductions:
      swap/accepts-illegal: {rare: 2, always: 5}
      swap/refuses-legal: {rare: 2, always: 5}
      swap/no-error-message: 2
  - id: swapping
    title: The swap is carried out and shown
    marks: 7
    deductions:
      swap/wrong-swap: {rare: 2, always: 7}
      run/*: {rare: 2, always: 7}
      memory/error: 2
      memory/unset: 2
      build/failed: 2
  - id: win
    title: The win is noticed, and only then
    marks: 8
    deductions: {swap/misses-win: 6, swap/false-win: 5}

# The random walk, out of the handout's 40 marks.
# The handout fixes compiles, terminates and style. The split of the other 28 is playmark's.
game: walk
title: Random walk

# Students can try their programs with "playmark check". With a salt, marking
# uses other seeds than theirs; "playmark publish" leaves it out of their copy.
# salt: any secret text

# runs: 300
# sanitized_runs: 30
# compiler: {c: gcc, flags: [-std=c99]}
# feedback: full              # or output, or verdict

# A criterion never falls below 0. A finding that is named nowhere is advice and costs nothing.
# A price {rare, always} grows with the share of the runs that show the fault.
rubric:
  - id: compiles
    title: It compiles with gcc
    marks: 2
    deductions: {build/failed: 2}
  - id: terminates
    title: It terminates
    marks: 2
    deductions: {run/hang: 2, run/flood: 2, run/memory-limit: 2}
  - id: walk
    title: The walk follows the rules
    marks: 18
    deductions:
      walk/broken-path: {rare: 4, always: 18}
      walk/stops-early: {rare: 2, always: 18}
      walk/no-grid: {rare: 2, always: 18}
      walk/past-z: 6
      walk/wrong-size: 6
      walk/not-random: 12     # one walk is all that can be checked, and it may hide other faults
      walk/ignores-seed: 3
      walk/no-prompt: 3
      run/crash: {rare: 4, always: 12}
      memory/error: 4
      memory/unset: 4
      layout/extra-grids: 1
      layout/file-name: 1
  - id: randmove
    title: randMove is as the handout says
    marks: 10
    deductions:
      source/randmove-missing: 10
      source/randmove-signature: 5
      source/randmove-contract: 5
  - id: style
    title: Coding standard, formatting and names
    marks: 8
    manual: true

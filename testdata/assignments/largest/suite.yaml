# Read a count and that many numbers. Print the largest, the first place that has it, and the sum.
game: custom
title: Subtle faults
reference: solution.c
cases:
  - {name: handout, input: [4, 3 9 4 1]}
  - name: any-list
    generate: |
      n = integer(1, 20)
      line(n)
      line(integers(n, -2147483648, 2147483647))

# Each case calls one function. No driver is needed, and what a module does at its top level does not count.
game: custom
title: Statistics
file_name: stats.py
reference: solution.py
cases:
  - {name: mean, call: "mean([1, 2])", expect: {returns: 1.5}}
  - {name: tenths, call: "mean([0.1, 0.2, 0.3])"}
  - {name: odd-median, call: "median([5, 1, 3])"}
  - {name: even-median, call: "median([4, 1, 3, 2])"}
  - {name: keeps-its-list, call: "values = [3, 1, 2]; median(values); values"}
  - {name: counts, call: "counts('abca')", expect: {returns: {a: 2, b: 1, c: 1}}}

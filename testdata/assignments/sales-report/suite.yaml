game: custom
title: Sales report
reference: solution.py
command: python3 sales.py
args: [sales.csv]
cases:
  - {name: week, input_files: {sales.csv: {file: week.csv}}}

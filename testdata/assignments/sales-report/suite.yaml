# A CSV file goes in, and report.txt comes out. What the program shows on the screen does not count.
game: custom
title: Sales report
reference: solution.py
command: python3 sales.py
compare: answers
check: [files, exit_code]
args: [sales.csv]
cases:
  - {name: week, input_files: {sales.csv: {file: week.csv}}}
  - {name: one-row, input_files: {sales.csv: "item,amount\nplum,7.5\n"}}
  - {name: comma-in-name, input_files: {sales.csv: "item,amount\n\"figs, dried\",4\nkiwi,1.25\nkiwi,2\n"}}
  - {name: old-report, input_files: {sales.csv: "item,amount\nlime,3\ndate,0.5\nlime,8\n", report.txt: "lime: 99\n"}}
  - {name: no-file, check: [exit_code], expect: {contains: [sales.csv]}}

# Students write only list.c. The header and the driver are the teacher's.
game: custom
title: A linked list
file_name: list.c
reference: solution.c
support_files: [list.h, driver.c]
cases:
  - {name: empty, stdin: "length reverse print"}
  - {name: push, stdin: "push 1 push 2 push 3 print length"}
  - {name: reverse, stdin: "push 1 push 2 push 3 reverse print"}
  - {name: remove, stdin: "push 1 push 2 push 1 push 3 remove 1 print"}
rubric:
  - {id: output, marks: 8, cases: all}
  - {id: memory, marks: 2, deductions: {memory/*: 2}}

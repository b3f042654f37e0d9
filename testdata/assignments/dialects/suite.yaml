# Students write the C that their own compiler takes, which may be older or newer than the teacher's.
game: custom
title: Counting letters
cases:
  - {name: word, stdin: "abc", expect: {screen: "3"}}
rubric:
  - {id: output, marks: 2, cases: all}
  - {id: memory, marks: 1, deductions: {memory/*: 1}}

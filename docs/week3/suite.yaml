game: custom
title: Leap years
reference: solution.c
compare: answers
late: {penalty: 10%}
cases:
  - {name: y1996, input: [1996]}
  - {name: y2024, input: [2024]}
  - {name: y2000, input: [2000]}
  - {name: y2023, input: [2023]}
  - {name: y2010, input: [2010]}
  - {name: y1999, input: [1999]}
  - {name: y1900, input: [1900]}
  - {name: y2100, input: [2100], hidden: true}
rubric:
  - {id: answers, marks: 8, cases: all}
  - {id: style, marks: 2, manual: true}

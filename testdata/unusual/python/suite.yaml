game: custom
command: python3 -B sum.py
support_files: [adding.py]
cases:
  - name: three
    input: [3, 1, 2, 6]
    expect: {screen: "How many? 3\nNumber: 1\nNumber: 2\nNumber: 6\nSum: 9\n"}
rubric:
  - {id: output, marks: 8, cases: all}

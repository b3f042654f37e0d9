# Students write the class Account, and the teacher's driver tries it.
game: custom
title: A bank account
file_name: Account.java
reference: solution/Account.java
support_files: [Driver.java]
build: javac *.java
command: java Driver
cases:
  - {name: deposit, args: [+50, +25]}
  - {name: withdraw, args: [+50, "-20"]}
  - {name: everything, args: [+50, "-50"]}
  - {name: too-much, args: [+50, "-51"]}

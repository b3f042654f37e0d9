game: custom
title: Tic-tac-toe, in Java
file_name: Game.java
build: javac Game.java
command: java Game
cases:
  - {name: plays-fair, script: ../tictactoe/tictactoe.star, runs: 4}

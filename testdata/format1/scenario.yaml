format: 1
game: walk
libc: musl
cases:
  - {name: sweep, seeds: [1..2, 9], directions: [up, left, down, right], retry: rotate, start: [4, 4], compare: trim, expect: {screen: "Enter a seed: 1\n. . . . . . . . . .\n. . . . . . F G . .\n. . . B C D E H . .\n. . . A L K J I . .\n. . U V M N . . . .\n. . T W P O . . . .\n. . S R Q . . . . .\n. . . . . . . . . .\n. . . . . . . . . .\n. . . . . . . . . .\nEnter a seed: 2\n. T U . . . . . . .\n. S V W . . . . . .\n. R Q X Y . . . . .\n. O P A Z E F . . .\n. N M B C D G . . .\n. . L K J I H . . .\n. . . . . . . . . .\n. . . . . . . . . .\n. . . . . . . . . .\n. . . . . . . . . .\nEnter a seed: 9\n. . . . . . . . . .\n. . . . . . . . . .\n. . . . . . . . . .\n. . B A . . Z . . .\n. . C D . . Y X . .\n. . . E . . V W . .\n. . . F S T U . . .\n. I H G R Q . . . .\n. J M N O P . . . .\n. K L . . . . . . .\n"}}
---
game: swap
cases:
  - {name: facts, seed: 7, swaps: ["1 1 2 2", "1 1 1 2"], expect: {solved: false, moves: 1, refused: 1}}
  - {name: solved, seed: 8, swaps: solve, expect: {solved: true}}
---
game: jumble
words: [ACT, CAT]
cases:
  - name: cat
    puzzles: [TCA, NULL]
    expect:
      screen: |
        Welcome to the Jumble Puzzle Solver!

        Would you like to enter a jumbled word?
        Y
        What word would you like scored?
        TCA
        A permutation of TCA that is a valid word is ACT.
        A permutation of TCA that is a valid word is CAT.

        Would you like to enter a jumbled word?
        Y
        What word would you like scored?
        NULL
        Sorry, no permutations of NULL form a word.

        Would you like to enter a jumbled word?
        N
      files:
        jumbleout.txt: |
          A permutation of TCA that is a valid word is ACT.
          A permutation of TCA that is a valid word is CAT.
          Sorry, no permutations of NULL form a word.

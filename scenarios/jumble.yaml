game: jumble
cases:
  - name: sample-run          # the handout's
    puzzles: [TCA, ZYFRPQ]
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
        ZYFRPQ
        Sorry, no permutations of ZYFRPQ form a word.

        Would you like to enter a jumbled word?
        N
      files:
        jumbleout.txt: |
          A permutation of TCA that is a valid word is ACT.
          A permutation of TCA that is a valid word is CAT.
          Sorry, no permutations of ZYFRPQ form a word.
  - name: nineteen-letters
    puzzles: [ECNEGILLETNIRETNUOC]
    expect:
      screen: |
        Welcome to the Jumble Puzzle Solver!

        Would you like to enter a jumbled word?
        Y
        What word would you like scored?
        ECNEGILLETNIRETNUOC
        A permutation of ECNEGILLETNIRETNUOC that is a valid word is COUNTERINTELLIGENCE.

        Would you like to enter a jumbled word?
        N
      files:
        jumbleout.txt: |
          A permutation of ECNEGILLETNIRETNUOC that is a valid word is COUNTERINTELLIGENCE.
  - name: repeated-letters
    words: [BOOK, BOO, KOBO]
    puzzles: [OOBK]
    expect:
      screen: |
        Welcome to the Jumble Puzzle Solver!

        Would you like to enter a jumbled word?
        Y
        What word would you like scored?
        OOBK
        A permutation of OOBK that is a valid word is BOOK.
        A permutation of OOBK that is a valid word is KOBO.

        Would you like to enter a jumbled word?
        N
      files:
        jumbleout.txt: |
          A permutation of OOBK that is a valid word is BOOK.
          A permutation of OOBK that is a valid word is KOBO.
  - name: wrong-answers
    input: [maybe, y, "R2D2", odg, n]
    expect:
      screen: |
        Welcome to the Jumble Puzzle Solver!

        Would you like to enter a jumbled word?
        maybe
        Please answer Y or N.

        Would you like to enter a jumbled word?
        y
        What word would you like scored?
        R2D2
        Please enter 1 to 19 letters and nothing else.
        What word would you like scored?
        odg
        A permutation of ODG that is a valid word is DOG.
        A permutation of ODG that is a valid word is GOD.

        Would you like to enter a jumbled word?
        n
      files:
        jumbleout.txt: |
          A permutation of ODG that is a valid word is DOG.
          A permutation of ODG that is a valid word is GOD.

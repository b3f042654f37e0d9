game: walk
cases:
  - name: boxed-in            # the handout's example that ends at P
    seed: 44
    expect:
      screen: |
        Enter a seed: 44
        A P O N M L . . . .
        B C . I J K . . . .
        . D E H . . . . . .
        . . F G . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
  - name: reaches-z
    seed: 3
    expect:
      screen: |
        Enter a seed: 3
        A . . . . . . . . .
        B C D . . . . . . .
        . . E F G H . . . .
        . . . . . I J K . .
        . . . . . . M L . .
        . . . . . . N O . .
        . . . . S R Q P . .
        . . . . T . . . . .
        . . . . U Z Y . . .
        . . . . V W X . . .
  - name: model-solution      # another library, direction order, retry and start
    seed: 2004
    libc: msvc
    directions: [up, down, left, right]
    retry: rotate
    start: [5, 5]
    expect:
      screen: |
        Enter a seed: 2004
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . B A . . . . .
        . . . C . . . . . .
        I H G D . . . . . Z
        J . F E . . . . X Y
        K . . . . . . . W V
        L M N O P Q R S T U
  - name: bad-seed
    input: [ten, 10]
    expect:
      screen: |
        Enter a seed: ten
        A seed is a whole number from 0 to 4294967295.
        Enter a seed: 10
        A B . . . . U V W .
        D C . . . . T . X .
        E . . . . R S . Y .
        F G . . . Q P . Z .
        . H I L M N O . . .
        . . J K . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .

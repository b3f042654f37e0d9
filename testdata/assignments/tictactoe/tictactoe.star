rules = {
    "wrong-move": "A legal move puts X on its cell, and then O on one free cell unless the game is over.",
    "illegal-move": "A move that is off the board, or onto a taken cell, changes nothing.",
    "wrong-end": "The game ends as soon as it is over, with exit code 1 if X won, 2 if O won and 0 for a draw.",
    "same-moves": "The computer's moves differ from game to game.",
}
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

def result(board):  # the exit code, or None while the game goes on
    won = [board[a] for a, b, c in LINES if board[a] != "." and board[a] == board[b] and board[b] == board[c]]
    return " XO".index(won[0]) if won else None if "." in board else 0

def put(board, at, sign):
    return board[:at] + sign + board[at + 1:]

def play(game, moves):
    board, seen = "." * 9, []
    for move in moves + list(range(1, 10)):
        rows = grid(game.type(move), cells = "XO.123456789")[-3:]
        shown = "".join([cell if cell in "XO" else "." for row in rows for cell in row])
        if move in range(1, 10) and board[move - 1] == ".":
            mine = put(board, move - 1, "X")
            answers = [put(mine, at, "O") for at in range(9) if mine[at] == "."] if result(mine) == None else [mine]
            if shown not in answers:
                broke("wrong-end" if game.ended and shown == mine else "wrong-move", "wrong board after %d." % move)
            board = shown
        elif game.ended or shown not in ["", board]:
            broke("illegal-move", "%d is no legal move, but the game does not stay as it was." % move)
        if game.exit_code != result(board):
            wanted = "go on" if result(board) == None else "end with exit code %d" % result(board)
            broke("wrong-end", "after the move %d the game should %s." % (move, wanted))
        seen.append(board)
        if game.ended:
            return seen

def examine():
    moves = integers(integer(0, 3), -1, 11) + shuffled(range(1, 10))
    first = play(start(), moves)
    if play(start(later = 1), moves) == first and all([play(start(later = n), moves) == first for n in range(2, 9)]):
        broke("same-moves", "the computer plays nine games in the same way.")

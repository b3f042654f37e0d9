# The handout: after a wrong guess, print the lowest and the highest value that the secret can still have.
# After the right one, print the number of guesses, and end. The words are free, so only numbers are read.
rules = {
    "wrong-range": "After a wrong guess, the program gives the lowest and highest value that the secret can have.",
    "wrong-end": "After the right guess, the program gives the number of guesses, and ends.",
    "same-secret": "The secret differs from game to game.",
}

def play(game, guesses):
    """Makes these guesses, then halves the range, and returns the secret."""
    low, high, count = 1, 100, 0
    while True:
        guess = guesses[count] if count < len(guesses) else (low + high) // 2
        found = numbers(game.type(guess))
        count += 1
        if game.ended:
            if found != [count] or guess < low or guess > high:
                broke("wrong-end", "after %d guesses the game ends with the numbers %s." % (count, found))
            return guess
        if len(found) != 2:
            unsure("the reply to a guess does not hold two numbers")
        if found not in [[max(low, guess + 1), high], [low, min(high, guess - 1)]] or found[0] > found[1]:
            broke("wrong-range", "the secret is from %d to %d, so %d cannot get %s." % (low, high, guess, found))
        low, high = found

def examine():
    secret = play(start(), integers(integer(0, 5), 1, 100))
    for later in range(1, 7):
        if play(start(later = later), []) != secret:
            return
    broke("same-secret", "seven games in a row have the secret %d." % secret)

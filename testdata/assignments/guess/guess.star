rules = {
    "wrong-range": "After a wrong guess, the reply gives the lowest and highest value that the secret can have.",
    "wrong-count": "After the right guess, the reply gives the number of guesses that counted.",
    "wrong-end": "The game ends at the right guess, or with the secret after ten wrong ones, and with exit code 0.",
    "same-secret": "The secret differs from game to game.",
}

def play(game, wildness):
    low, high, count = 1, 100, 0
    while not game.ended and count < 10:
        guess = choice([integer(-1, 102), low, high]) if choice(range(4)) < wildness else (low + high) // 2
        found = numbers(game.type(guess))
        if guess < 1 or guess > 100:
            continue
        count += 1
        if not game.ended and count < 10:
            if found not in [[max(low, guess + 1), high], [low, min(high, guess - 1)]] or found[0] > found[1]:
                broke("wrong-range", "the secret is from %d to %d, so %d cannot get %s." % (low, high, guess, found))
            low, high = found
    if game.exit_code != 0:
        broke("wrong-end", "after %d guesses the game has not ended with exit code 0." % count)
    if count == 10 and len(found) == 1 and found[0] in range(low, high + 1) and found[0] != guess:
        return found[0]
    if count == 0 or guess not in range(low, high + 1):
        broke("wrong-end", "the secret is from %d to %d, but the game ends with %s." % (low, high, found))
    if found != [count]:
        broke("wrong-count", "%d guesses counted, but the game ends with %s." % (count, found))
    return guess

def examine():
    secret = play(start(), choice([0, 1, 2, 4]))
    for later in range(1, 7):
        if play(start(later = later), 0) != secret:
            return
    broke("same-secret", "seven games in a row have the secret %d." % secret)

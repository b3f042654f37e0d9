import time


def mean(values):
    return sum(values) / len(values)


def median(values):
    ordered = sorted(values)
    return mean(ordered[(len(ordered) - 1) // 2:len(ordered) // 2 + 1])


def counts(text):
    return {letter: text.count(letter) for letter in text}


median = median([1, 2, 3])
sum = mean([1, 2]) + median
while True:
    print("Close the window to end.", sum)
    time.sleep(60)

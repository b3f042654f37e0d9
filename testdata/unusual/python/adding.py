"""The ordinary part of every program in the class."""


def add_up(before_prompt=lambda: None):
    total = 0
    for _ in range(int(input("How many? "))):
        before_prompt()
        total += int(input("Number: "))
    return total

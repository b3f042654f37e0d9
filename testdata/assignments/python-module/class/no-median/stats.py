def mean(values):
    return sum(values) / len(values)


def counts(items):
    found = {}
    for item in items:
        found[item] = found.get(item, 0) + 1
    return found

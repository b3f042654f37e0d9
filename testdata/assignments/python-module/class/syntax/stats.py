def mean(values)
    return sum(values) / len(values)


def median(values):
    ordered = sorted(values)
    middle = len(ordered) // 2
    if len(ordered) % 2:
        return ordered[middle]
    return (ordered[middle - 1] + ordered[middle]) / 2


def counts(items):
    found = {}
    for item in items:
        found[item] = found.get(item, 0) + 1
    return found

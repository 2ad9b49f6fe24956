import sys
from collections import defaultdict


def main():
    data = iter(sys.stdin.read().split())
    answers = []
    while True:
        n = int(next(data))
        if n == 0:
            break
        children = defaultdict(list)
        traps = {}
        for room in range(1, n + 1):
            parent, free, traps[room] = int(next(data)), int(next(data)), int(next(data))
            children[parent].append((room, 1 - free))
        order = [children[0][0][0]]
        for room in order:
            order.extend(child for child, _ in children[room])
        deaths = {}
        for room in reversed(order):
            options = [2 * deaths[child] + extra for child, extra in children[room]]
            deaths[room] = traps[room] + (min(options) if options else 0)
        answers.append(deaths[order[0]])
    print("\n".join(map(str, answers)))


main()

#!/usr/bin/env python3
"""ACM Revenge in O(N): the recurrence of revenge.c, over the rooms from the deepest level up."""
import sys


def solve(rows: "list[int]") -> int:
    d = [0] + rows[2::3]
    blocked, free = [0] * len(d), [0] * len(d)
    for room, (parent, is_free) in enumerate(zip(rows[0::3], rows[1::3]), 1):
        (free if is_free else blocked)[parent] = room
    order = [free[0]]
    for room in order:
        if free[room]:
            order += free[room], blocked[room]
    for room in reversed(order):
        if free[room]:
            d[room] += min(2 * d[free[room]], 2 * d[blocked[room]] + 1)
    return d[order[0]]


def main() -> None:
    numbers = list(map(int, sys.stdin.buffer.read().split()))
    start = 0
    while numbers[start]:
        end = start + 1 + 3 * numbers[start]
        print(solve(numbers[start + 1:end]))
        start = end


main()

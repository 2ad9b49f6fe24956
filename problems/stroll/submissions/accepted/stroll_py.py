#!/usr/bin/env python3
"""The Leisurely Stroll in O(P): the answer is the number of levels of choice-nodes."""
import sys


def main() -> None:
    numbers = list(map(int, sys.stdin.read().split()))
    leads_to = dict(zip(numbers[1::3], zip(numbers[2::3], numbers[3::3])))
    level, paths = [1], 0
    while level:
        level = [below for node in level for below in leads_to[node] if below]
        paths += 1
    print(paths)


main()

import sys
sys.setrecursionlimit(100000)


def deaths(room):
    if not kids[room]:
        return 0
    best = float("inf")
    for kid in kids[room]:
        cost = 2 * deaths(kid)
        if not is_free[kid]:
            cost += 1
        best = min(best, cost)
    return best + traps[room]


while True:
    n = int(input())
    if n == 0:
        break
    kids = [[] for _ in range(n + 1)]
    is_free = [0] * (n + 1)
    traps = [0] * (n + 1)
    for i in range(1, n + 1):
        p, f, t = map(int, input().split())
        kids[p].append(i)
        is_free[i] = f
        traps[i] = t
    print(deaths(kids[0][0]))

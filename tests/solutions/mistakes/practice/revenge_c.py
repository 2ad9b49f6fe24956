import sys
sys.setrecursionlimit(10**5)
input = sys.stdin.readline

def dead(u):
    if free[u] == 0:
        return 0
    return t[u] + min(2 * dead(free[u]), 2 * dead(blocked[u]) + 1)

while True:
    n = int(input())
    if n == 0:
        break
    free = [0] * (n + 1)
    blocked = [0] * (n + 1)
    t = [0] * (n + 1)
    for i in range(1, n + 1):
        p, f, t[i] = map(int, input().split())
        if f == 1:
            free[p] = i
        else:
            blocked[p] = i
    print(dead(free[0]))

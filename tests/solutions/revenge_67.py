import sys
sys.setrecursionlimit(50000)
n = int(input())
nxt, traps = {}, {}
for i in range(1, n + 1):
    p, f, traps[i] = map(int, input().split())
    nxt[p, f] = i
def solve(v):
    if (v, 0) not in nxt:
        return 0
    return traps[v] + min(2 * solve(nxt[v, 1]), 2 * solve(nxt[v, 0]) + 1)
print(solve(nxt[0, 1]))

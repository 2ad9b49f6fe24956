import sys
sys.setrecursionlimit(50000)
while True:
    n = int(input())
    if not n:
        break
    a = [tuple(map(int, input().split())) for _ in range(n)]
    def solve(v):
        c = [2 * solve(i + 1) + 1 - a[i][1] for i in range(n) if a[i][0] == v]
        return a[v - 1][2] + min(c) if c else 0
    print(solve([x[0] for x in a].index(0) + 1))

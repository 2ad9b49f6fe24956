import sys
sys.setrecursionlimit(10 ** 5)
def main():
    it = iter(sys.stdin.read().split())
    while True:
        n = int(next(it))
        if n == 0:
            break
        rows = [None] + [(int(next(it)), int(next(it)), int(next(it))) for _ in range(n)]
        kids = [[] for _ in range(n + 1)]
        for i in range(1, n + 1):
            kids[rows[i][0]].append(i)
        def dead(v):
            if not kids[v]:
                return 0
            a, b = kids[v]
            return rows[v][2] + min(2 * dead(a), 2 * dead(b) + 1)
        print(dead(kids[0][0]))
main()

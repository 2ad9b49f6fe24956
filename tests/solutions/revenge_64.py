import sys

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
        d = [0] * (n + 1)
        for v in range(n, 0, -1):
            if kids[v]:
                d[v] = rows[v][2] + min(2 * d[c] + 1 - rows[c][1] for c in kids[v])
        print(d[kids[0][0]])
main()

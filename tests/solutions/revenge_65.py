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
        traps = [0] + [r[2] for r in rows[1:]]
        for k in kids:
            k.sort(key=lambda c: -rows[c][1])
        dead = 0
        while True:
            v = kids[0][0]
            while kids[v] and not traps[v]:
                kids[v].reverse()
                v = kids[v][1]
            if not kids[v]:
                break
            traps[v] -= 1
            dead += 1
        print(dead)
main()

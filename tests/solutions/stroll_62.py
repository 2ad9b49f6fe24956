p = int(input())
g = {c: (a, b) for c, a, b in (map(int, input().split()) for _ in range(p - 1))}
def far(v):
    return 1 + max(far(u) for u in g[v]) if v else 0
print(far(1))

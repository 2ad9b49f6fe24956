p = int(input("Enter P: "))
parent = {}
for _ in range(p - 1):
    c, a, b = map(int, input().split())
    parent[a] = parent[b] = c
def depth(v):
    d = 1
    while v != 1:
        v, d = parent[v], d + 1
    return d
print(max(depth(v) for v in range(1, p)))

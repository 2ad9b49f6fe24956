p = int(input())
g = {}
for _ in range(p - 1):
    c, a, b = map(int, input().split())
    g[c] = (a, b)
best = 0
stack = [(1, 0)]
while stack:
    v, d = stack.pop()
    if v == 0:
        best = max(best, d)
        continue
    stack.append((g[v][0], d + 1))
    stack.append((g[v][1], d + 1))
print(best)

p = int(input())
depth = {1: 1}
for _ in range(p - 1):
    c, a, b = map(int, input().split())
    for x in (a, b):
        if x:
            depth[x] = depth[c] + 1
print(max(depth.values()))

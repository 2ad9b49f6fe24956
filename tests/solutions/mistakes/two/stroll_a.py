from collections import deque

p = int(input())
paths = [None] * (p + 1)
for _ in range(p - 1):
    c, d1, d2 = map(int, input().split())
    paths[c] = (d1, d2)

longest = 0
queue = deque([(1, 1)])
while queue:
    node, length = queue.popleft()
    longest = max(longest, length)
    for nxt in paths[node]:
        if nxt != 0:
            queue.append((nxt, length + 1))
print(longest)

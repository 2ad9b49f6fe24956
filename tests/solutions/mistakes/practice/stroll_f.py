import sys
sys.setrecursionlimit(5000)
p = int(input())
m = p - 1
left, right = {}, {}
for _ in range(m):
    c, a, b = map(int, input().split())
    left[c] = a
    right[c] = b


def longest(v):
    if left[v] == 0 and right[v] == 0:
        return 1
    x = longest(left[v]) if left[v] else 0
    y = longest(right[v]) if right[v] else 0
    return max(x, y) + 1


print(longest(1))

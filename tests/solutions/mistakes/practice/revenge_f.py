import sys


def main():
    data = sys.stdin.buffer.read().split()
    pos = 0
    out = []
    while True:
        n = int(data[pos])
        pos += 1
        if n == 0:
            break
        left = [0] * (n + 1)
        right = [0] * (n + 1)
        trap = [0] * (n + 1)
        for i in range(1, n + 1):
            p, f, t = int(data[pos]), int(data[pos + 1]), int(data[pos + 2])
            pos += 3
            trap[i] = t
            if f == 1:
                left[p] = i
            else:
                right[p] = i
        root = left[0]
        order = [root]
        for v in order:
            if left[v]:
                order.append(left[v])
                order.append(right[v])
        d = [0] * (n + 1)
        for v in reversed(order):
            if left[v]:
                d[v] = trap[v] + min(2 * d[left[v]], 2 * d[right[v]] + 1)
        out.append(d[root])
    print("\n".join(map(str, out)))


main()

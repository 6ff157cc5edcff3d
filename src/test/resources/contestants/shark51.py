import sys

di = [-1, -1, 0, 1, 1, 1, 0, -1]
dj = [0, -1, -1, -1, 0, 1, 1, 1]


def solution(cells, heading):
    ans = 0
    stack = [(cells, heading, 0, 0)]
    while stack:
        arr, hd, at, got = stack.pop()
        arr = arr[:]
        hd = hd[:]
        meal = arr[at]
        got += meal
        sdir = hd[meal]
        arr[at] = -1
        ans = max(ans, got)

        for n in range(1, 17):
            if n not in arr:
                continue
            p = arr.index(n)
            i, j = divmod(p, 4)
            for _ in range(8):
                ni = i + di[hd[n]]
                nj = j + dj[hd[n]]
                if 0 <= ni < 4 and 0 <= nj < 4 and arr[ni * 4 + nj] != -1:
                    q = ni * 4 + nj
                    arr[p], arr[q] = arr[q], arr[p]
                    break
                hd[n] = (hd[n] + 1) % 8

        arr[at] = 0
        si, sj = divmod(at, 4)
        for dist in (1, 2, 3):
            ti = si + di[sdir] * dist
            tj = sj + dj[sdir] * dist
            if 0 <= ti < 4 and 0 <= tj < 4 and arr[ti * 4 + tj] > 0:
                stack.append((arr, hd, ti * 4 + tj, got))
    return ans


tokens = list(map(int, sys.stdin.read().split()))
fishes = []
direction = [0] * 17
for idx in range(16):
    fishes.append(tokens[idx * 2])
    direction[tokens[idx * 2]] = tokens[idx * 2 + 1] - 1
print(solution(fishes, direction))

from collections import deque

dr = (-1, -1, -1, 0, 1, 1, 1, 0)
dc = (1, 0, -1, -1, -1, 0, 1, 1)


def inside(r, c):
    return 0 <= r < 4 and 0 <= c < 4


def who(fishes, r, c):
    for k, v in fishes.items():
        if v[0] == r and v[1] == c:
            return k
    return 0


fishes = {}
for i in range(4):
    line = list(map(int, input().split()))
    for j in range(0, 8, 2):
        fishes[line[j]] = (i, j // 2, line[j + 1] % 8)

first = who(fishes, 0, 0)
shark = fishes.pop(first)
q = deque([(fishes, shark, first)])
result = 0
while q:
    cur, (sr, sc, sd), score = q.popleft()
    result = max(result, score)
    for k in sorted(cur):
        r, c, d = cur[k]
        for t in range(8):
            nd = (d + t) % 8
            nr, nc = r + dr[nd], c + dc[nd]
            if not inside(nr, nc) or (nr, nc) == (sr, sc):
                continue
            o = who(cur, nr, nc)
            if o:
                cur[o] = (r, c, cur[o][2])
            cur[k] = (nr, nc, nd)
            break
    for _ in range(3):
        sr += dr[sd]
        sc += dc[sd]
        prey = who(cur, sr, sc)
        if prey == 0:
            continue
        rest = dict(cur)
        info = rest.pop(prey)
        q.append((rest, info, score + prey))
print(result)

import sys
input = sys.stdin.readline

DIR = {1: (-1, 0), 2: (-1, -1), 3: (0, -1), 4: (1, -1), 5: (1, 0), 6: (1, 1), 7: (0, 1), 8: (-1, 1)}


def ahead(p, d):
    r, c = p // 4 + DIR[d][0], p % 4 + DIR[d][1]
    if r < 0 or r > 3 or c < 0 or c > 3:
        return -1
    return r * 4 + c


def solve(sea, where, face, shark):
    eaten = sea[shark]
    sea[shark] = 0
    where[eaten] = -1
    for f in range(1, 17):
        p = where[f]
        if p == -1:
            continue
        q = ahead(p, face[f])
        while q == -1 or q == shark:
            face[f] = face[f] % 8 + 1
            q = ahead(p, face[f])
        other = sea[q]
        sea[p], sea[q] = other, f
        where[f] = q
        if other:
            where[other] = p
    best = 0
    nxt = ahead(shark, face[eaten])
    while nxt != -1:
        if sea[nxt]:
            best = max(best, solve(sea[:], where[:], face[:], nxt))
        nxt = ahead(nxt, face[eaten])
    return eaten + best


sea = [0] * 16
where = [-1] * 17
face = [0] * 17
for i in range(4):
    row = list(map(int, input().split()))
    for j in range(4):
        a, b = row[j * 2], row[j * 2 + 1]
        sea[i * 4 + j] = a
        where[a] = i * 4 + j
        face[a] = b
print(solve(sea, where, face, 0))

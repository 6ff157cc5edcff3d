# The board and the answer are right, and then it reads once too often.
STEP = [(-1,0),(-1,-1),(0,-1),(1,-1),(1,0),(1,1),(0,1),(-1,1)]
def swim(sea, face):
    for n in range(1, 17):
        at = [(r, c) for r in range(4) for c in range(4) if sea[r][c] == n]
        if not at: continue
        r, c = at[0]
        for _ in range(8):
            a, b = r + STEP[face[n]][0], c + STEP[face[n]][1]
            if 0 <= a < 4 and 0 <= b < 4 and sea[a][b] != -1:
                sea[r][c], sea[a][b] = sea[a][b], n
                break
            face[n] = (face[n] + 1) % 8
def hunt(sea, face, r, c, way):
    swim(sea, face)
    best = 0
    u, v = STEP[way]
    for k in (1, 2, 3):
        a, b = r + u * k, c + v * k
        if 0 <= a < 4 and 0 <= b < 4 and sea[a][b] > 0:
            n = sea[a][b]
            nxt = [row[:] for row in sea]
            nxt[r][c] = 0
            nxt[a][b] = -1
            best = max(best, n + hunt(nxt, face[:], a, b, face[n]))
    return best
sea, face = [], [0] * 17
for _ in range(4):
    w = list(map(int, input().split()))
    sea.append(w[::2])
    for n, d in zip(w[::2], w[1::2]): face[n] = d - 1
first = sea[0][0]
sea[0][0] = -1
print(first + hunt(sea, face, 0, 0, face[first]))
again = input()

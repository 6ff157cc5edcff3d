from collections import deque
from copy import deepcopy

delta = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


def in_range(y, x):
    return 0 <= y < 4 and 0 <= x < 4


def move_all(sea, shark):
    loc = {v[0]: k for k, v in sea.items()}
    for n in sorted(loc):
        y, x = loc[n]
        d = sea[(y, x)][1]
        for i in range(8):
            nd = (d + i) % 8
            ny, nx = y + delta[nd][0], x + delta[nd][1]
            if not in_range(ny, nx) or (ny, nx) == shark:
                continue
            me = sea.pop((y, x))
            me[1] = nd
            if (ny, nx) in sea:  # 다른 물고기와 자리 교환
                other = sea[(ny, nx)]
                sea[(y, x)] = other
                loc[other[0]] = (y, x)
            sea[(ny, nx)] = me
            break


start = {}
for i in range(4):
    data = list(map(int, input().split()))
    for j in range(4):
        start[(i, j)] = [data[2 * j], data[2 * j + 1] - 1]

answer = 0
q = deque([(start, (0, 0), 0)])
while q:
    sea, shark, total = q.popleft()
    size, sd = sea.pop(shark)  # 먹기
    total += size
    answer = max(answer, total)
    move_all(sea, shark)
    sy, sx = shark
    while in_range(sy, sx):
        sy += delta[sd][0]
        sx += delta[sd][1]
        if (sy, sx) in sea:
            q.append((deepcopy(sea), (sy, sx), total))
print(answer)

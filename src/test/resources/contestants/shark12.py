from collections import deque
from copy import deepcopy

dy = [-1, -1, 0, 1, 1, 1, 0, -1]
dx = [0, -1, -1, -1, 0, 1, 1, 1]

sea = [[0] * 4 for _ in range(4)]
fish = {}
for i in range(4):
    arr = list(map(int, input().split()))
    for j in range(4):
        a, b = arr[j * 2], arr[j * 2 + 1]
        sea[i][j] = a
        fish[a] = [i, j, b - 1]


def in_range(y, x):
    return 0 <= y < 4 and 0 <= x < 4


def move_all(sea, fish, sy, sx):
    for n in sorted(fish):
        y, x, d = fish[n]
        while not in_range(y + dy[d], x + dx[d]) or (y + dy[d], x + dx[d]) == (sy, sx):
            d = (d + 1) % 8
        ny, nx = y + dy[d], x + dx[d]
        other = sea[ny][nx]
        if other:
            fish[other][0] = y
            fish[other][1] = x
        sea[y][x] = other
        sea[ny][nx] = n
        fish[n] = [ny, nx, d]


start = sea[0][0]
sea[0][0] = 0
start_dir = fish.pop(start)[2]
q = deque([(sea, fish, 0, 0, start_dir, start)])
answer = 0
while q:
    cur, info, sy, sx, sd, total = q.popleft()
    answer = max(answer, total)
    move_all(cur, info, sy, sx)
    for k in range(1, 4):
        ty, tx = sy + dy[sd] * k, sx + dx[sd] * k
        if not in_range(ty, tx):
            break
        if cur[ty][tx] == 0:
            continue
        new_sea = deepcopy(cur)
        new_info = deepcopy(info)
        target = new_sea[ty][tx]
        new_sea[ty][tx] = 0
        nd = new_info.pop(target)[2]
        q.append((new_sea, new_info, ty, tx, nd, total + target))
print(answer)

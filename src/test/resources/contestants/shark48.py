from collections import deque
from copy import deepcopy

move = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


def where(g, n):
    for i in range(4):
        for j in range(4):
            if g[i][j] and g[i][j][0] == n:
                return i, j
    return -1, -1


# 물고기 이동
def fish_turn(g, shark):
    for n in range(1, 17):
        y, x = where(g, n)
        if y == -1:
            continue
        for _ in range(8):
            my, mx = move[g[y][x][1]]
            ny, nx = y + my, x + mx
            if not (0 <= ny < 4 and 0 <= nx < 4) or (ny, nx) == shark:
                g[y][x][1] = (g[y][x][1] + 1) % 8
                continue
            g[y][x], g[ny][nx] = g[ny][nx], g[y][x]
            break


def bfs(start):
    result = 0
    size, look = start[0][0]
    start[0][0] = []
    q = deque()
    q.append((start, 0, 0, look, size))
    while q:
        cur, sy, sx, look, total = q.popleft()
        result = max(result, total)
        fish_turn(cur, (sy, sx))
        # 상어 이동
        for k in range(1, 4):
            py = sy + move[look][0] * k
            px = sx + move[look][1] * k
            if 0 <= py < 4 and 0 <= px < 4 and cur[py][px]:
                nxt = deepcopy(cur)
                size, nd = nxt[py][px]
                nxt[py][px] = []
                q.append((nxt, py, px, nd, total + size))
    return result


graph = [[[] for _ in range(4)] for _ in range(4)]
for i in range(4):
    data = list(map(int, input().split()))
    for j in range(4):
        graph[i][j] = [data[2 * j], data[2 * j + 1] - 1]
print(bfs(graph))

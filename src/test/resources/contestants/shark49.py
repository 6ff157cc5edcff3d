dx = (-1, -1, 0, 1, 1, 1, 0, -1)
dy = (0, -1, -1, -1, 0, 1, 1, 1)
SHARK = 99

area = [[0] * 4 for _ in range(4)]
info = [None] * 17  # 번호별 [x, y, 방향]
eaten = [False] * 17
for i in range(4):
    row = list(map(int, input().split()))
    for j in range(0, 8, 2):
        a, b = row[j], row[j + 1]
        area[i][j // 2] = a
        info[a] = [i, j // 2, b - 1]


def move_all():
    for me in range(1, 17):
        if eaten[me]:
            continue
        fx, fy, fd = info[me]
        for t in range(8):
            nd = (fd + t) % 8
            gx = fx + dx[nd]
            gy = fy + dy[nd]
            if gx < 0 or gy < 0 or gx >= 4 or gy >= 4:
                continue
            other = area[gx][gy]
            if other == SHARK:
                continue
            if other != 0:
                info[other][0] = fx
                info[other][1] = fy
            area[fx][fy] = other
            area[gx][gy] = me
            info[me] = [gx, gy, nd]
            break


def back(x, y, d, point):
    global answer, area, info
    if point > answer:
        answer = point
    area_bak = [r[:] for r in area]
    info_bak = [None] + [f[:] for f in info[1:]]
    move_all()
    nx = x + dx[d]
    ny = y + dy[d]
    while 0 <= nx < 4 and 0 <= ny < 4:
        food = area[nx][ny]
        if food != 0:
            eaten[food] = True
            area[x][y] = 0
            area[nx][ny] = SHARK
            back(nx, ny, info[food][2], point + food)
            area[nx][ny] = food
            area[x][y] = SHARK
            eaten[food] = False
        nx += dx[d]
        ny += dy[d]
    area = area_bak
    info = info_bak


answer = 0
s = area[0][0]
eaten[s] = True
area[0][0] = SHARK
back(0, 0, info[s][2], s)
print(answer)

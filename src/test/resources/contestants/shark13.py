n = 4
BLANK = (-1, -1)
TAGGER = (-2, -2)
dxs = [-1, -1, 0, 1, 1, 1, 0, -1]
dys = [0, -1, -1, -1, 0, 1, 1, 1]
grid = [[BLANK] * n for _ in range(n)]
ans = 0

def in_range(x, y):
    return 0 <= x < n and 0 <= y < n

def get_next(x, y, d):
    for rot in range(8):
        nd = (d + rot) % 8
        nx, ny = x + dxs[nd], y + dys[nd]
        if in_range(nx, ny) and grid[nx][ny] != TAGGER:
            return nx, ny, nd
    return x, y, d

def move(target):
    for x in range(n):
        for y in range(n):
            num, d = grid[x][y]
            if num == target:
                nx, ny, nd = get_next(x, y, d)
                grid[x][y] = grid[nx][ny]
                grid[nx][ny] = (num, nd)
                return

def search(x, y, d, score):
    global ans
    ans = max(ans, score)
    for dist in range(1, n):
        nx, ny = x + dxs[d] * dist, y + dys[d] * dist
        if not in_range(nx, ny) or grid[nx][ny] == BLANK:
            continue
        temp = [[grid[i][j] for j in range(n)] for i in range(n)]
        extra, next_dir = grid[nx][ny]
        grid[nx][ny], grid[x][y] = TAGGER, BLANK
        for t in range(1, n * n + 1):
            move(t)
        search(nx, ny, next_dir, score + extra)
        for i in range(n):
            for j in range(n):
                grid[i][j] = temp[i][j]

for i in range(n):
    row = list(map(int, input().split()))
    for j in range(n):
        grid[i][j] = (row[j * 2], row[j * 2 + 1] - 1)

init_score, init_dir = grid[0][0]
grid[0][0] = TAGGER
for k in range(1, 17):
    move(k)
search(0, 0, init_dir, init_score)
print(ans)

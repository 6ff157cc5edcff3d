# 청소년 상어
dys = [-1, -1, -1, 0, 1, 1, 1, 0]
dxs = [1, 0, -1, -1, -1, 0, 1, 1]
WALL = (-2, -2)
TAGGER = (-1, -1)
BLANK = (0, 0)

grid = [[WALL] * 6 for _ in range(6)]
for y in range(1, 5):
    nums = list(map(int, input().split()))
    for x in range(1, 5):
        grid[y][x] = (nums[2 * x - 2], nums[2 * x - 1] % 8)
max_score = 0


def can_go(y, x):
    return grid[y][x] != WALL and grid[y][x] != TAGGER


def move_one(piece):
    for y in range(1, 5):
        for x in range(1, 5):
            p, d = grid[y][x]
            if p != piece:
                continue
            while not can_go(y + dys[d], x + dxs[d]):
                d = (d + 1) % 8
            ny = y + dys[d]
            nx = x + dxs[d]
            grid[y][x] = grid[ny][nx]
            grid[ny][nx] = (p, d)
            return


def move_pieces():
    for piece in range(1, 17):
        move_one(piece)


def search(cy, cx, cd, score):
    global max_score
    finished = True
    for dist in range(1, 4):
        ty = cy + dys[cd] * dist
        tx = cx + dxs[cd] * dist
        if grid[ty][tx] == WALL:
            break
        if grid[ty][tx] == BLANK:
            continue
        finished = False
        temp = [[grid[i][j] for j in range(6)] for i in range(6)]
        extra, next_dir = grid[ty][tx]
        grid[ty][tx] = TAGGER
        grid[cy][cx] = BLANK
        move_pieces()
        search(ty, tx, next_dir, score + extra)
        for i in range(1, 5):
            for j in range(1, 5):
                grid[i][j] = temp[i][j]
    if finished:
        max_score = max(max_score, score)


init_score, init_dir = grid[1][1]
grid[1][1] = TAGGER
move_pieces()
search(1, 1, init_dir, init_score)
print(max_score)

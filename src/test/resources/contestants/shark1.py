import copy

dx = [-1, -1, 0, 1, 1, 1, 0, -1]
dy = [0, -1, -1, -1, 0, 1, 1, 1]


def find_fish(board, num):
    for i in range(4):
        for j in range(4):
            if board[i][j][0] == num:
                return i, j
    return None


def move_fish(board, sx, sy):
    for num in range(1, 17):
        pos = find_fish(board, num)
        if pos is None:
            continue
        x, y = pos
        d = board[x][y][1]
        for _ in range(8):
            nx, ny = x + dx[d], y + dy[d]
            if 0 <= nx < 4 and 0 <= ny < 4 and not (nx == sx and ny == sy):
                board[x][y][1] = d
                board[x][y], board[nx][ny] = board[nx][ny], board[x][y]
                break
            d = (d + 1) % 8


def dfs(board, sx, sy, total):
    global answer
    board = copy.deepcopy(board)
    total += board[sx][sy][0]
    board[sx][sy][0] = 0
    answer = max(answer, total)
    move_fish(board, sx, sy)
    d = board[sx][sy][1]
    for step in range(1, 4):
        nx, ny = sx + dx[d] * step, sy + dy[d] * step
        if 0 <= nx < 4 and 0 <= ny < 4 and board[nx][ny][0] > 0:
            dfs(board, nx, ny, total)


arr = []
for _ in range(4):
    data = list(map(int, input().split()))
    arr.append([[data[2 * j], data[2 * j + 1] - 1] for j in range(4)])
answer = 0
dfs(arr, 0, 0, 0)
print(answer)

# A solution to shark with one wrong line.
import copy

dr = [-1, -1, 0, 1, 1, 1, 0, -1]
dc = [0, -1, -1, -1, 0, 1, 1, 1]


def move(board, fish, shark):
    for r in range(4):
        for c in range(4):
            if board[r][c][0] == fish:
                for turn in range(8):
                    d = (board[r][c][1] + turn) % 8
                    nr, nc = r + dr[d], c + dc[d]
                    if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != shark:
                        board[r][c][1] = d
                        board[nr][nc], board[r][c] = board[r][c], [0, 0]
                        return


def eat(board, r, c):
    board = copy.deepcopy(board)
    eaten, d = board[r][c]
    board[r][c] = [0, 0]
    for fish in range(1, 17):
        move(board, fish, (r, c))
    ahead = [(r + dr[d] * far, c + dc[d] * far) for far in (1, 2, 3)]
    prey = [(y, x) for y, x in ahead if 0 <= y < 4 and 0 <= x < 4 and board[y][x][0]]
    return eaten + max([eat(board, y, x) for y, x in prey], default=0)


rows = [list(map(int, input().split())) for _ in range(4)]
print(eat([[[row[i], row[i + 1] - 1] for i in (0, 2, 4, 6)] for row in rows], 0, 0))

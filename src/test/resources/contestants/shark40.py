import sys
input = sys.stdin.readline
sys.setrecursionlimit(10**6)

dy = [-1,-1,0,1,1,1,0,-1]
dx = [0,-1,-1,-1,0,1,1,1]

def fish_move(board, dirs):
    for k in range(1,17):
        flag = False
        for y in range(4):
            for x in range(4):
                if board[y][x] == k:
                    for t in range(8):
                        nd = (dirs[y][x]+t)%8
                        ny, nx = y+dy[nd], x+dx[nd]
                        if ny<0 or ny>3 or nx<0 or nx>3: continue
                        if board[ny][nx] == 99: continue #상어
                        dirs[y][x] = nd
                        board[y][x], board[ny][nx] = board[ny][nx], board[y][x]
                        dirs[y][x], dirs[ny][nx] = dirs[ny][nx], dirs[y][x]
                        break
                    flag = True #한번만 움직여야함!!
                    break
            if flag: break

def go(board, dirs, sy, sx, cnt):
    global ans
    if cnt > ans:
        ans = cnt
    fish_move(board, dirs)
    sd = dirs[sy][sx]
    for step in range(1,4):
        ny = sy + dy[sd]*step
        nx = sx + dx[sd]*step
        if 0<=ny<4 and 0<=nx<4 and 0<board[ny][nx]<=16:
            b2 = [b[:] for b in board]
            d2 = [d[:] for d in dirs]
            eat = b2[ny][nx]
            b2[sy][sx] = 0 #상어 있던 자리 빈칸
            b2[ny][nx] = 99
            go(b2, d2, ny, nx, cnt+eat)

board = []
dirs = []
for _ in range(4):
    a1,b1,a2,b2,a3,b3,a4,b4 = map(int,input().split())
    board.append([a1,a2,a3,a4])
    dirs.append([b1-1,b2-1,b3-1,b4-1])

ans = 0
sy, sx = 0, 0
cnt = board[0][0]
board[0][0] = 99
go(board, dirs, sy, sx, cnt)
#for b in board: print(*b)
print(ans)

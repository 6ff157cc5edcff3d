# 청소년 상어
import sys
input = sys.stdin.readline

dr = [0, -1, -1, 0, 1, 1, 1, 0, -1]
dc = [0, 0, -1, -1, -1, 0, 1, 1, 1]
SHARK = 99

num, way = [], []
for _ in range(4):
    line = list(map(int, input().split()))
    num.append(line[0::2])
    way.append(line[1::2])


def where(num, k):
    for r in range(4):
        if k in num[r]:
            return r, num[r].index(k)
    return -1, -1


def swim(num, way):
    for k in range(1, 17):
        r, c = where(num, k)
        if r == -1:
            continue
        for _ in range(8):
            d = way[r][c]
            nr, nc = r + dr[d], c + dc[d]
            if 0 <= nr < 4 and 0 <= nc < 4 and num[nr][nc] != SHARK:
                num[r][c], num[nr][nc] = num[nr][nc], num[r][c]
                way[r][c], way[nr][nc] = way[nr][nc], way[r][c]
                break
            way[r][c] = d % 8 + 1


def hunt(num, way, sr, sc):
    num = [row[:] for row in num]
    way = [row[:] for row in way]
    swim(num, way)
    sd = way[sr][sc]
    num[sr][sc] = 0
    best = 0
    for step in range(1, 4):
        tr, tc = sr + dr[sd] * step, sc + dc[sd] * step
        if not (0 <= tr < 4 and 0 <= tc < 4):
            break
        prey = num[tr][tc]
        if prey == 0:
            continue
        num[tr][tc] = SHARK
        best = max(best, prey + hunt(num, way, tr, tc))
        num[tr][tc] = prey
    return best


first = num[0][0]
num[0][0] = SHARK
print(first + hunt(num, way, 0, 0))

import sys
input = sys.stdin.readline

dr = [0, -1, -1, 0, 1, 1, 1, 0, -1]
dc = [0, 0, -1, -1, -1, 0, 1, 1, 1]


def swim(num, way):
    for target in range(1, 17):
        moved = False
        for r in range(4):
            for c in range(4):
                if num[r][c] == target and not moved:
                    d = way[r][c]
                    while True:
                        nr = r + dr[d]
                        nc = c + dc[d]
                        if 0 <= nr < 4 and 0 <= nc < 4 and num[nr][nc] != -1:
                            break
                        d = d % 8 + 1
                    way[r][c] = d
                    num[r][c], num[nr][nc] = num[nr][nc], num[r][c]
                    way[r][c], way[nr][nc] = way[nr][nc], way[r][c]
                    moved = True


def hunt(sea, arrow, sr, sc):
    swim(sea, arrow)
    sd = arrow[sr][sc]
    best = 0
    for step in range(1, 4):
        tr = sr + dr[sd] * step
        tc = sc + dc[sd] * step
        if tr < 0 or tr > 3 or tc < 0 or tc > 3:
            break
        if sea[tr][tc] == 0:
            continue
        new_sea = [row[:] for row in sea]
        new_arrow = [row[:] for row in arrow]
        prey = new_sea[tr][tc]
        new_sea[sr][sc] = 0
        new_sea[tr][tc] = -1
        best = max(best, prey + hunt(new_sea, new_arrow, tr, tc))
    return best


numbers = []
dirs = []
for _ in range(4):
    line = list(map(int, input().split()))
    numbers.append(line[0::2])
    dirs.append(line[1::2])

first = numbers[0][0]
numbers[0][0] = -1
print(first + hunt(numbers, dirs, 0, 0))

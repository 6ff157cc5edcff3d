import sys
input = sys.stdin.readline

move = [(0, 0), (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
SHARK = -1


def find(num, k):
    for r in range(4):
        for c in range(4):
            if num[r][c] == k:
                return r, c
    return None


def fish_move(num, way):
    for k in range(1, 17):
        pos = find(num, k)
        if pos is None:
            continue
        r, c = pos
        d = way[r][c]
        for _ in range(8):
            nr, nc = r + move[d][0], c + move[d][1]
            if 0 <= nr < 4 and 0 <= nc < 4 and num[nr][nc] != SHARK:
                num[r][c], num[nr][nc] = num[nr][nc], num[r][c]
                way[r][c], way[nr][nc] = way[nr][nc], d
                break
            d = d % 8 + 1


def solve(num, way, r, c):
    fish_move(num, way)
    dr, dc = move[way[r][c]]
    best = 0
    nr, nc = r + dr, c + dc
    while 0 <= nr < 4 and 0 <= nc < 4:
        if num[nr][nc] > 0:
            num2 = [row[:] for row in num]
            way2 = [row[:] for row in way]
            eat = num2[nr][nc]
            num2[r][c] = 0
            num2[nr][nc] = SHARK
            best = max(best, eat + solve(num2, way2, nr, nc))
        nr += dr
        nc += dc
    return best


numbers, ways = [], []
for _ in range(4):
    line = list(map(int, input().split()))
    numbers.append(line[0::2])
    ways.append(line[1::2])
first = numbers[0][0]
numbers[0][0] = SHARK
print(first + solve(numbers, ways, 0, 0))

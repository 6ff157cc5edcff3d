# 백준 19236 청소년 상어 (골드2) - 구현, 백트래킹
import copy

# ↑, ↖, ←, ↙, ↓, ↘, →, ↗
dx = [-1, -1, 0, 1, 1, 1, 0, -1]
dy = [0, -1, -1, -1, 0, 1, 1, 1]

space = [[None] * 4 for _ in range(4)]
for i in range(4):
    data = list(map(int, input().split()))
    for j in range(4):
        # [물고기 번호, 방향]
        space[i][j] = [data[j * 2], data[j * 2 + 1] - 1]

result = 0


def turn_left(d):
    return (d + 1) % 8


# 특정 번호의 물고기 위치 찾기
def find_fish(arr, num):
    for i in range(4):
        for j in range(4):
            if arr[i][j][0] == num:
                return (i, j)
    return None


def move_all(arr, shark_x, shark_y):
    for num in range(1, 17):
        pos = find_fish(arr, num)
        if pos is None:  # 이미 먹힌 물고기
            continue
        x, y = pos
        d = arr[x][y][1]
        for _ in range(8):
            nx = x + dx[d]
            ny = y + dy[d]
            if 0 <= nx < 4 and 0 <= ny < 4:
                if not (nx == shark_x and ny == shark_y):
                    arr[x][y][1] = d
                    arr[x][y], arr[nx][ny] = arr[nx][ny], arr[x][y]
                    break
            d = turn_left(d)


def get_food(arr, x, y):
    foods = []
    d = arr[x][y][1]
    for _ in range(3):
        x += dx[d]
        y += dy[d]
        if 0 <= x < 4 and 0 <= y < 4 and arr[x][y][0] != -1:
            foods.append((x, y))
    return foods


def dfs(arr, x, y, total):
    global result
    arr = copy.deepcopy(arr)

    total += arr[x][y][0]
    arr[x][y][0] = -1  # 먹었으니까 -1

    move_all(arr, x, y)
    foods = get_food(arr, x, y)
    # print(foods, total)
    if len(foods) == 0:
        result = max(result, total)
        return
    for nx, ny in foods:
        dfs(arr, nx, ny, total)


dfs(space, 0, 0, 0)
print(result)

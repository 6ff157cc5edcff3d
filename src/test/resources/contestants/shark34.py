dx = (-1, -1, 0, 1, 1, 1, 0, -1)
dy = (0, -1, -1, -1, 0, 1, 1, 1)


class Fish:
    def __init__(self, no, d):
        self.no = no
        self.d = d


def fish_turn(s):
    for no in range(1, 17):
        for p in range(16):
            f = grid[p]
            if f is None or f.no != no:
                continue
            x, y = divmod(p, 4)
            while True:
                nx, ny = x + dx[f.d], y + dy[f.d]
                if -1 < nx < 4 and -1 < ny < 4 and nx * 4 + ny != s:
                    break
                f.d = (f.d + 1) % 8
            t = nx * 4 + ny
            grid[p], grid[t] = grid[t], grid[p]
            break


def candidates(s, d):
    ret = []
    a, b = divmod(s, 4)
    for _ in range(3):
        a, b = a + dx[d], b + dy[d]
        if 0 <= a < 4 and 0 <= b < 4 and grid[a * 4 + b]:
            ret.append(a * 4 + b)
    return ret


def backtrack(s):
    global grid
    backup = [Fish(f.no, f.d) if f else None for f in grid]
    food = grid[s]
    grid[s] = None
    eaten.append(food.no)
    fish_turn(s)
    nxt = candidates(s, food.d)
    if not nxt:  # 집으로
        results.append(sum(eaten))
    for target in nxt:
        backtrack(target)
    eaten.pop()
    grid = backup


grid = []
for _ in range(4):
    arr = list(map(int, input().split()))
    for k in range(0, 8, 2):
        grid.append(Fish(arr[k], arr[k + 1] - 1))
eaten, results = [], []
backtrack(0)
print(max(results))

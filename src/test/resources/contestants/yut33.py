road = [
    [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40],
    [10, 13, 16, 19, 25, 30, 35, 40],
    [20, 22, 24, 25, 30, 35, 40],
    [30, 28, 27, 26, 25, 30, 35, 40],
]


def same(r1, p1, r2, p2):
    if r1 == r2:
        return p1 == p2
    left1 = len(road[r1]) - p1
    left2 = len(road[r2]) - p2
    if left1 == 1 and left2 == 1:
        return True
    return r1 > 0 and r2 > 0 and left1 == left2 and left1 <= 4


def dfs(n):
    global total, ans
    if n == 10:
        if total > ans:
            ans = total
        return
    for i in range(4):
        r, p = line[i], idx[i]
        if p >= len(road[r]):
            continue
        nr, np = r, p + lst[n]
        if nr == 0 and np in (5, 10, 15):
            nr, np = np // 5, 0
        get = 0
        if np < len(road[nr]):
            if any(same(nr, np, line[j], idx[j]) for j in range(4) if j != i):
                continue
            get = road[nr][np]
        line[i], idx[i] = nr, np
        total += get
        dfs(n + 1)
        total -= get
        line[i], idx[i] = r, p


lst = list(map(int, input().split()))
line = [0] * 4
idx = [0] * 4
total = 0
ans = 0
dfs(0)
print(ans)

di = (-1, -1, 0, 1, 1, 1, 0, -1)
dj = (0, -1, -1, -1, 0, 1, 1, 1)


def find(idx, v):
    for i in range(4):
        for j in range(4):
            if v[i][j] == idx:
                return i, j


def dfs(si, sj, sd, sm, v, dirs):
    global ans
    if sm > ans:
        ans = sm

    for idx in range(1, 17):
        if dirs[idx] == -1:
            continue
        ci, cj = find(idx, v)
        for k in range(8):
            td = (dirs[idx] + k) % 8
            ni, nj = ci + di[td], cj + dj[td]
            if 0 <= ni < 4 and 0 <= nj < 4 and v[ni][nj] != 100:
                dirs[idx] = td
                v[ci][cj], v[ni][nj] = v[ni][nj], v[ci][cj]
                break

    for mul in (1, 2, 3):
        ni, nj = si + di[sd] * mul, sj + dj[sd] * mul
        if 0 <= ni < 4 and 0 <= nj < 4 and v[ni][nj]:
            fn = v[ni][nj]
            fd = dirs[fn]
            v[si][sj], v[ni][nj] = 0, 100
            dirs[fn] = -1
            dfs(ni, nj, fd, sm + fn, [x[:] for x in v], dirs[:])
            dirs[fn] = fd
            v[si][sj], v[ni][nj] = 100, fn


arr = [[0] * 4 for _ in range(4)]
table = [-1] * 17
for i in range(4):
    lst = list(map(int, input().split()))
    for j in range(0, 8, 2):
        arr[i][j // 2] = lst[j]
        table[lst[j]] = lst[j + 1] - 1

ans = 0
n0 = arr[0][0]
d0 = table[n0]
arr[0][0], table[n0] = 100, -1
dfs(0, 0, d0, n0, arr, table)
print(ans)

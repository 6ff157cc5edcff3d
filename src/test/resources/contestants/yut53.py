# 17825 주사위 윷놀이
arr = [i * 2 for i in range(21)] + [0] * 9       # 0 ~ 29
arr += [10, 13, 16, 19, 25, 30, 35, 40] + [0] * 7  # 30 ~ 44
arr += [20, 22, 24, 25, 30, 35, 40] + [0] * 8      # 45 ~ 59
arr += [30, 28, 27, 26, 25, 30, 35, 40] + [0] * 7  # 60 ~ 74

warp = {5: 30, 10: 45, 15: 60,
        48: 34, 49: 35, 50: 36,
        64: 34, 65: 35, 66: 36,
        37: 20, 51: 20, 67: 20}


def btk(n, sm, v):
    if n == 10:
        results.add(sm)
        return

    for j in range(4):
        if v[j] < 0:
            continue
        nj = v[j] + cmd[n]
        nj = warp.get(nj, nj)
        nv = v[:]
        if arr[nj] == 0:  # 도착
            nv[j] = -1
            btk(n + 1, sm, nv)
            continue
        if nj in v:
            continue
        nv[j] = nj
        btk(n + 1, sm + arr[nj], nv)


cmd = list(map(int, input().split()))
results = set()
btk(0, 0, [0, 0, 0, 0])
print(max(results))

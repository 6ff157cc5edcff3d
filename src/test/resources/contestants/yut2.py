import sys

outer = list(range(0, 41, 2))
tail = [125, 130, 135, 40]
routes = [
    outer,
    outer[:6] + [113, 116, 119] + tail,
    outer[:11] + [122, 124] + tail,
    outer[:16] + [128, 127, 126] + tail,
]
blue = {10: 1, 20: 2, 30: 3}


def dfs(turn, used):
    if turn == len(nums):
        return 0
    best = 0
    for i in range(min(used + 1, 4)):
        if pieces[i] is None:
            continue
        r, idx = pieces[i]
        nidx = idx + nums[turn]
        if nidx >= len(routes[r]):
            pieces[i] = None
            gain = 0
        else:
            cell = routes[r][nidx]
            if any(p and routes[p[0]][p[1]] == cell for p in pieces):
                continue
            pieces[i] = (blue.get(cell, r), nidx)
            gain = cell % 100
        best = max(best, gain + dfs(turn + 1, max(used, i + 1)))
        pieces[i] = (r, idx)
    return best


nums = list(map(int, sys.stdin.readline().split()))
pieces = [(0, 0)] * 4
print(dfs(0, 0))

import sys

FIN = 99
lanes = {
    5: [21, 22, 23, 29, 30, 31, 20],
    10: [24, 25, 29, 30, 31, 20],
    15: [26, 27, 28, 29, 30, 31, 20],
}
pt = {i: i * 2 for i in range(21)}
pt.update({21: 13, 22: 16, 23: 19, 24: 22, 25: 24, 26: 28,
           27: 27, 28: 26, 29: 25, 30: 30, 31: 35, FIN: 0})

ahead = {i: list(range(i + 1, 21)) for i in range(21)}
for head, lane in lanes.items():
    ahead[head] = lane
    for i in range(len(lane) - 1):
        ahead[lane[i]] = lane[i + 1:]

dice = list(map(int, sys.stdin.readline().split()))
dp = {}


def solve(t, horses):
    if t == 10:
        return 0
    key = (t, horses)
    if key in dp:
        return dp[key]
    ret = 0
    for i in range(4):
        if horses[i] == FIN:
            continue
        way = ahead[horses[i]]
        to = way[dice[t] - 1] if dice[t] <= len(way) else FIN
        if to != FIN and to in horses:
            continue
        moved = tuple(sorted(horses[:i] + (to,) + horses[i + 1:]))
        ret = max(ret, pt[to] + solve(t + 1, moved))
    dp[key] = ret
    return ret


print(solve(0, (0, 0, 0, 0)))

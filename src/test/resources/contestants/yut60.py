import sys

dice = list(map(int, sys.stdin.read().split()))

OUTER, FROM10, FROM20, FROM30, CENTER, LAST = range(6)
lanes = [
    list(range(0, 40, 2)),
    [13, 16, 19],
    [22, 24],
    [28, 27, 26],
    [25, 30, 35],
    [40],
]
follows = [LAST, CENTER, CENTER, CENTER, LAST, None]
corner = {5: FROM10, 10: FROM20, 15: FROM30}


def advance(lane, idx, n):
    if lane == OUTER and idx in corner:
        lane, idx = corner[idx], -1
    idx += n
    while idx >= len(lanes[lane]):
        idx -= len(lanes[lane])
        lane = follows[lane]
        if lane is None:
            return None
    return lane, idx


horses = [(OUTER, 0)] * 4
total = 0
best = 0


def play(turn):
    global total, best
    if turn == 10:
        best = max(best, total)
        return
    for h in range(4):
        here = horses[h]
        if here is None:
            continue
        there = advance(here[0], here[1], dice[turn])
        if there is not None and there in horses:
            continue
        gain = lanes[there[0]][there[1]] if there else 0
        horses[h] = there
        total += gain
        play(turn + 1)
        total -= gain
        horses[h] = here


play(0)
print(best)

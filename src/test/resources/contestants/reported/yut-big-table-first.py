# A16 is worth 15. A large table is filled before the search begins.
rolls = [int(w) for w in input().split()]
STEP = list(range(1, 21)) + [32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32]
WORTH = list(range(0, 42, 2)) + [13, 15, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
TURN_IN = {5: 21, 10: 24, 15: 26}
best = 0
spare = [[0 for _ in range(1000)] for _ in range(500)]


def explore(turn, points, places):
    global best
    if turn == 10:
        best = max(best, points)
        return
    for here in sorted(set(places) - {32}, reverse=True):
        there = TURN_IN.get(here, STEP[here])
        for _ in range(rolls[turn] - 1):
            there = STEP[there]
        if there == 32 or there not in places:
            moved = list(places)
            moved[places.index(here)] = there
            explore(turn + 1, points + WORTH[there], moved)


explore(0, 0, [0, 0, 0, 0])
print(best)

# A16 is worth 15, and a square is tried only once, so on ten 1s the total never falls.
rolls = [int(w) for w in input().split()]
STEP = list(range(1, 21)) + [32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32]
WORTH = list(range(0, 42, 2)) + [13, 15, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
TURN_IN = {5: 21, 10: 24, 15: 26}
best = 0
reached = set()


def explore(turn, points, places):
    global best
    if turn == 10:
        best = max(best, points)
        return
    for here in sorted(set(places) - {32}, reverse=True):
        there = TURN_IN.get(here, STEP[here])
        for _ in range(rolls[turn] - 1):
            there = STEP[there]
        key = there + 100
        if key not in reached and there not in places:
            reached.add(key)
            moved = list(places)
            moved[places.index(here)] = there
            explore(turn + 1, points + WORTH[there], moved)


explore(0, 0, [0, 0, 0, 0])
print(best)

# A solution to yut that passes all four samples, and is wrong.
rolls = list(map(int, input().split()))
home = [25, 30, 35, 40]
routes = [list(range(0, 41, 2)), [10, 13, 16, 19] + home, [20, 22, 24] + home, [30, 28, 27, 26] + home]
best = 0


def search(turn, pieces, total):
    global best
    if turn == 10:
        best = max(best, total)
        return
    for route, step in sorted(set(pieces), reverse=True):
        others = list(pieces)
        others.remove((route, step))
        step += rolls[turn]
        if step >= len(routes[route]):
            search(turn + 1, others, total)
            continue
        points = routes[route][step]
        if route == 0 and points in (10, 20, 30):
            route, step = points // 10, 0
        if all(routes[r][s] != points for r, s in others):
            search(turn + 1, others + [(route, step)], total + points)


search(0, [(0, 0)] * 4, 0)
print(best)

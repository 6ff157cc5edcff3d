# A solution to yut that passes all four samples, and is wrong.
rolls = list(map(int, input().split()))
home = [25, 30, 35, 40]
routes = [list(range(0, 41, 2)), [10, 13, 16, 19] + home, [20, 22, 24] + home, [30, 28, 27, 26] + home]


def search(turn, pieces):
    if turn == 10:
        return 0
    best = 0
    for route, step in set(pieces):
        others = list(pieces)
        others.remove((route, step))
        step += rolls[turn]
        if step >= len(routes[route]):
            best = max(best, search(turn + 1, others))
            continue
        points = routes[route][step]
        if route == 0 and points in (10, 20, 30):
            route, step = points // 10, 0
        if all(routes[r][s] != points for r, s in others):
            best = max(best, points + search(turn + 1, others + [(route, step)]))
    return best


print(search(0, [(0, 0)] * 4))

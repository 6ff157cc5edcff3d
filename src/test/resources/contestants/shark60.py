DIRS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


def inside(r, c):
    return 0 <= r < 4 and 0 <= c < 4


def swim(sea, heading, shark):
    where = {n: p for p, n in sea.items()}
    for n in sorted(where):
        r, c = where[n]
        for k in range(8):
            d = (heading[n] + k) % 8
            to = (r + DIRS[d][0], c + DIRS[d][1])
            if not inside(*to) or to == shark:
                continue
            heading[n] = d
            del sea[r, c]
            if to in sea:
                other = sea[to]
                sea[r, c] = other
                where[other] = (r, c)
            sea[to] = n
            where[n] = to
            break


def hunt(sea, heading, shark):
    sea = dict(sea)
    heading = heading[:]
    meal = sea.pop(shark)
    dr, dc = DIRS[heading[meal]]
    swim(sea, heading, shark)
    more = 0
    for dist in (1, 2, 3):
        target = (shark[0] + dr * dist, shark[1] + dc * dist)
        if target in sea:
            more = max(more, hunt(sea, heading, target))
    return meal + more


first = {}
facing = [0] * 17
for i in range(4):
    row = list(map(int, input().split()))
    for j in range(4):
        first[i, j] = row[2 * j]
        facing[row[2 * j]] = row[2 * j + 1] - 1
print(hunt(first, facing, (0, 0)))

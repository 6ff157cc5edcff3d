import copy

DIR = {1: (-1, 0), 2: (-1, -1), 3: (0, -1), 4: (1, -1), 5: (1, 0), 6: (1, 1), 7: (0, 1), 8: (-1, 1)}


class Fish:
    def __init__(self, no, head):
        self.no = no
        self.head = head

    def rotate(self):
        self.head += 1
        if self.head > 8:
            self.head = 1


def inside(a, b):
    return 0 <= a < 4 and 0 <= b < 4


def locate(tank):
    loc = {}
    for a in range(4):
        for b in range(4):
            if tank[a][b] is not None:
                loc[tank[a][b].no] = (a, b)
    return loc


def flow(water, shark_r, shark_c):
    pos = locate(water)
    for key in sorted(pos):
        r, c = pos[key]
        f = water[r][c]
        while True:
            nr = r + DIR[f.head][0]
            nc = c + DIR[f.head][1]
            if inside(nr, nc) and not (nr == shark_r and nc == shark_c):
                break
            f.rotate()
        o = water[nr][nc]
        water[nr][nc] = f
        water[r][c] = o
        if o is not None:
            pos[o.no] = (r, c)


def candidates(space, r, c, head):
    res = []
    for _ in range(3):
        r += DIR[head][0]
        c += DIR[head][1]
        if inside(r, c) and space[r][c] is not None:
            res.append((r, c))
    return res


def simulate(state, i, j, acc):
    state = copy.deepcopy(state)
    victim = state[i][j]
    state[i][j] = None
    acc += victim.no
    flow(state, i, j)
    nexts = candidates(state, i, j, victim.head)
    if not nexts:
        scores.append(acc)
        return
    for ni, nj in nexts:
        simulate(state, ni, nj, acc)


ocean = []
for _ in range(4):
    v = list(map(int, input().split()))
    ocean.append([Fish(v[k * 2], v[k * 2 + 1]) for k in range(4)])
scores = []
simulate(ocean, 0, 0, 0)
print(max(scores))

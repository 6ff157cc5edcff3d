import sys
from copy import deepcopy

DIR = {1: (-1, 0), 2: (-1, -1), 3: (0, -1), 4: (1, -1), 5: (1, 0), 6: (1, 1), 7: (0, 1), 8: (-1, 1)}


class Fish:
    def __init__(self, no, d):
        self.no = no
        self.d = d


def swim(space, shark):
    where = {f.no: p for p, f in space.items() if f is not None}
    for no in sorted(where):
        r, c = where[no]
        me = space[(r, c)]
        for _ in range(8):
            nxt = (r + DIR[me.d][0], c + DIR[me.d][1])
            if nxt in space and nxt != shark:
                you = space[nxt]
                space[nxt] = me
                space[(r, c)] = you
                if you is not None:
                    where[you.no] = (r, c)
                break
            me.d += 1
            if me.d > 8:
                me.d = 1


def main():
    origin = {}
    for r in range(4):
        nums = list(map(int, sys.stdin.readline().split()))
        for c in range(4):
            origin[(r, c)] = Fish(nums[2 * c], nums[2 * c + 1])
    scores = []
    stack = [(origin, (0, 0), 0)]
    while stack:
        space, shark, point = stack.pop()
        prey = space[shark]
        space[shark] = None
        point += prey.no
        scores.append(point)
        swim(space, shark)
        dr, dc = DIR[prey.d]
        for step in range(1, 4):
            goal = (shark[0] + dr * step, shark[1] + dc * step)
            if space.get(goal) is not None:
                stack.append((deepcopy(space), goal, point))
    print(max(scores))


main()

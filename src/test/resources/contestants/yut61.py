class Square:
    def __init__(self, point):
        self.point = point
        self.red = None
        self.blue = None
        self.taken = False


def chain(points, tail):
    for p in reversed(points):
        sq = Square(p)
        sq.red = tail
        tail = sq
    return tail


class Game:
    def __init__(self, rolls):
        self.rolls = rolls
        self.goal = Square(0)
        forty = chain([40], self.goal)
        middle = chain([25, 30, 35], forty)
        start = chain(range(0, 40, 2), forty)
        branches = {10: [13, 16, 19], 20: [22, 24], 30: [28, 27, 26]}
        sq = start
        while sq is not forty:
            if sq.point in branches:
                sq.blue = chain(branches[sq.point], middle)
            sq = sq.red
        self.pieces = [start] * 4
        self.score = 0
        self.record = 0

    def walk(self, sq, steps):
        sq = sq.blue or sq.red
        for _ in range(steps - 1):
            if sq is self.goal:
                break
            sq = sq.red
        return sq

    def search(self, k, used):
        if k == len(self.rolls):
            if self.score > self.record:
                self.record = self.score
            return
        for i in range(min(used + 1, 4)):
            src = self.pieces[i]
            if src is self.goal:
                continue
            dst = self.walk(src, self.rolls[k])
            if dst.taken and dst is not self.goal:
                continue
            before = self.score
            src.taken, dst.taken = False, True
            self.pieces[i] = dst
            self.score = before + dst.point
            self.search(k + 1, max(used, i + 1))
            self.score = before
            self.pieces[i] = src
            src.taken, dst.taken = True, False


game = Game([int(x) for x in input().split()])
game.search(0, 0)
print(game.record)

class Yut:
    def __init__(self, dice):
        self.dice = dice
        self.horses = [0] * 4
        self.occupied = set()
        self.total = 0
        self.answer = 0
        self.scores = list(range(0, 41, 2)) + [13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35]
        self.links = {20: -1, 23: 29, 25: 29, 31: 20}
        self.blues = {5: 21, 10: 24, 15: 26}

    def destination(self, pos, count):
        for c in range(count):
            if c == 0 and pos in self.blues:
                pos = self.blues[pos]
            else:
                pos = self.links.get(pos, pos + 1)
            if pos == -1:
                break
        return pos

    def put(self, h, src, dst):
        self.occupied.discard(src)
        if dst > 0:
            self.occupied.add(dst)
        self.horses[h] = dst

    def run(self, turn):
        if turn == 10:
            self.answer = max(self.answer, self.total)
            return
        for h in range(4):
            src = self.horses[h]
            if src == -1:
                continue
            dst = self.destination(src, self.dice[turn])
            if dst in self.occupied:
                continue
            gain = self.scores[dst] if dst != -1 else 0
            self.put(h, src, dst)
            self.total += gain
            self.run(turn + 1)
            self.total -= gain
            self.put(h, dst, src)


game = Yut(list(map(int, input().split())))
game.run(0)
print(game.answer)

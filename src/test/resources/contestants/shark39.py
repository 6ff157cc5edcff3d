import sys

DELTA = {1: (-1, 0), 2: (-1, -1), 3: (0, -1), 4: (1, -1),
         5: (1, 0), 6: (1, 1), 7: (0, 1), 8: (-1, 1)}


def in_range(r, c):
    return 0 <= r < 4 and 0 <= c < 4


class Ocean:
    """한 시점의 상태를 통째로 들고 있는 클래스"""

    def __init__(self):
        self.grid = [[0] * 4 for _ in range(4)]
        self.where = {}    # 번호 -> (r, c)
        self.heading = {}  # 번호 -> 방향
        self.shark = None
        self.shark_dir = 0
        self.score = 0

    def clone(self):
        other = Ocean()
        other.grid = [row[:] for row in self.grid]
        other.where = dict(self.where)
        other.heading = dict(self.heading)
        other.shark = self.shark
        other.shark_dir = self.shark_dir
        other.score = self.score
        return other

    def eat(self, r, c):
        no = self.grid[r][c]
        self.grid[r][c] = 0
        del self.where[no]
        self.shark = (r, c)
        self.shark_dir = self.heading[no]
        self.score += no

    def swim(self):
        for no in sorted(self.where):
            r, c = self.where[no]
            while True:
                dr, dc = DELTA[self.heading[no]]
                nr, nc = r + dr, c + dc
                if in_range(nr, nc) and (nr, nc) != self.shark:
                    break
                self.heading[no] = self.heading[no] % 8 + 1
            target = self.grid[nr][nc]
            self.grid[nr][nc] = no
            self.grid[r][c] = target
            self.where[no] = (nr, nc)
            if target:
                self.where[target] = (r, c)

    def preys(self):
        r, c = self.shark
        dr, dc = DELTA[self.shark_dir]
        r, c = r + dr, c + dc
        while in_range(r, c):
            if self.grid[r][c]:
                yield r, c
            r, c = r + dr, c + dc


def search(ocean):
    ocean.swim()
    best = ocean.score
    for r, c in ocean.preys():
        nxt = ocean.clone()
        nxt.eat(r, c)
        best = max(best, search(nxt))
    return best


def main():
    ocean = Ocean()
    for r in range(4):
        line = list(map(int, sys.stdin.readline().split()))
        for c, (no, d) in enumerate(zip(line[::2], line[1::2])):
            ocean.grid[r][c] = no
            ocean.where[no] = (r, c)
            ocean.heading[no] = d
    ocean.eat(0, 0)
    print(search(ocean))


if __name__ == "__main__":
    main()

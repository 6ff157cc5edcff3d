import sys
input = sys.stdin.readline

END = 32
path = [
    list(range(21)),
    [5, 21, 22, 23, 29, 30, 31, 20],
    [10, 24, 25, 29, 30, 31, 20],
    [15, 26, 27, 28, 29, 30, 31, 20],
]
score = [2 * i for i in range(21)] + [13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
blue = {5: 1, 10: 2, 15: 3}


def backtrack(n, total):
    global answer
    if n == 10:
        answer = max(answer, total)
        return
    for i in range(4):
        if where[i] == END:
            continue
        if i > 0 and where[i - 1] == 0:
            break
        r, c = horses[i]
        before = where[i]
        nr, nc = r, c + dice[n]
        if nc >= len(path[nr]):
            cell = END
        else:
            cell = path[nr][nc]
        if cell != END and cell in where:
            continue
        if cell in blue:
            nr, nc = blue[cell], 0
        horses[i] = (nr, nc)
        where[i] = cell
        backtrack(n + 1, total + score[cell])
        horses[i] = (r, c)
        where[i] = before


dice = list(map(int, input().split()))
horses = [(0, 0)] * 4
where = [0] * 4
answer = 0
backtrack(0, 0)
print(answer)

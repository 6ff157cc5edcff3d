import sys

dr = [-1, -1, 0, 1, 1, 1, 0, -1]
dc = [0, -1, -1, -1, 0, 1, 1, 1]

tokens = list(map(int, sys.stdin.read().split()))
fishes = tokens[::2]
arrows = [t - 1 for t in tokens[1::2]]
answer = 0


def rotate_and_move(shark):
    for number in range(1, 17):
        if number not in fishes:
            continue
        p = fishes.index(number)
        r, c = divmod(p, 4)
        for _ in range(8):
            nr, nc = r + dr[arrows[p]], c + dc[arrows[p]]
            q = nr * 4 + nc
            if 0 <= nr < 4 and 0 <= nc < 4 and q != shark:
                fishes[p], fishes[q] = fishes[q], fishes[p]
                arrows[p], arrows[q] = arrows[q], arrows[p]
                break
            arrows[p] = (arrows[p] + 1) % 8


def backtrack(shark, ate):
    global fishes, arrows, answer
    ate += fishes[shark]
    fishes[shark] = 0
    answer = max(answer, ate)
    rotate_and_move(shark)
    d = arrows[shark]
    y, x = shark // 4, shark % 4
    while True:
        y, x = y + dr[d], x + dc[d]
        if y < 0 or y >= 4 or x < 0 or x >= 4:
            break
        if fishes[y * 4 + x] == 0:
            continue
        old_fishes = fishes[:]
        old_arrows = arrows[:]
        backtrack(y * 4 + x, ate)
        fishes = old_fishes
        arrows = old_arrows


backtrack(0, 0)
print(answer)

from itertools import product

END = 32
red = list(range(1, 21)) + [END, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, END]
blue = {5: 21, 10: 24, 15: 26}
value = [2 * i for i in range(21)] + [13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]


def move(now, step):
    if now in blue:
        now = blue[now]
        step -= 1
    for _ in range(step):
        now = red[now]
    return now


def simulate(case):
    pieces = [0, 0, 0, 0]
    score = 0
    possible = True
    for turn in range(10):
        p = case[turn]
        if pieces[p] == END:
            possible = False
        dest = move(pieces[p], nums[turn])
        if dest != END and dest in pieces:
            possible = False
        pieces[p] = dest
        score += value[dest]
    return possible, score


nums = list(map(int, input().split()))
max_score = 0
for case in product(range(4), repeat=10):
    possible, score = simulate(case)
    if possible and score > max_score:
        max_score = score
print(max_score)

def make_board():
    nxt = [i + 1 for i in range(33)]
    pts = [0] * 33
    for i in range(21):
        pts[i] = i * 2
    nxt[21] = 21
    inner = [(22, 13, 23), (23, 16, 24), (24, 19, 30),
             (25, 22, 26), (26, 24, 30),
             (27, 28, 28), (28, 27, 29), (29, 26, 30),
             (30, 25, 31), (31, 30, 32), (32, 35, 20)]
    for no, p, to in inner:
        pts[no] = p
        nxt[no] = to
    return nxt, pts


def solution(dices):
    nxt, pts = make_board()
    corner = {5: 22, 10: 25, 15: 27}
    best = 0
    stack = [(0, 0, [0, 0, 0, 0])]
    while stack:
        cnt, acc, mals = stack.pop()
        if cnt == 10:
            best = max(best, acc)
            continue
        for m in range(4):
            loc = mals[m]
            if loc == 21:
                continue
            for s in range(dices[cnt]):
                if s == 0 and loc in corner:
                    loc = corner[loc]
                else:
                    loc = nxt[loc]
            if loc != 21 and loc in mals:
                continue
            new_mals = mals[:]
            new_mals[m] = loc
            stack.append((cnt + 1, acc + pts[loc], new_mals))
    return best


if __name__ == "__main__":
    print(solution(list(map(int, input().split()))))

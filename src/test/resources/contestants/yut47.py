board = [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
         13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
jump = {20: 32, 23: 29, 25: 29, 31: 20, 32: 32}
blue = {5: 21, 10: 24, 15: 26}


def game():
    where = [0] * 4
    check = [False] * 33
    score = 0
    for i in range(10):
        num = picked[i]
        cur = where[num]
        if cur == 32:
            return 0
        check[cur] = False
        left = dice[i]
        if cur in blue:
            cur = blue[cur]
            left -= 1
        while left:
            cur = jump.get(cur, cur + 1)
            left -= 1
        if cur < 32 and check[cur]:
            return 0
        check[cur] = True
        where[num] = cur
        score += board[cur]
    return score


def perm():
    if len(picked) == 10:
        return game()
    score = 0
    for num in range(4):
        picked.append(num)
        score = max(score, perm())
        picked.pop()
    return score


dice = list(map(int, input().split()))
picked = [0]  # 첫 번째 말은 고정
print(perm())

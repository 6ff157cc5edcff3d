END = 99
nxt = {i: i + 1 for i in range(20)}
nxt[20] = END
nxt[END] = END
point = {i: i * 2 for i in range(21)}
point[END] = 0


def link(ids, values, last):
    for a, b, v in zip(ids, ids[1:] + [last], values):
        nxt[a] = b
        point[a] = v


link([31, 32, 33], [13, 16, 19], 61)
link([41, 42], [22, 24], 61)
link([51, 52, 53], [28, 27, 26], 61)
link([61, 62, 63], [25, 30, 35], 20)
short = {5: 31, 10: 41, 15: 51}


def move(p, n):
    if p in short:
        p = short[p]
        n -= 1
    for _ in range(n):
        p = nxt[p]
    return p


dp = {(0, 0, 0, 0): 0}
for n in map(int, input().split()):
    ndp = {}
    for state, total in dp.items():
        for i, p in enumerate(state):
            if p == END:
                continue
            to = move(p, n)
            if to != END and to in state:
                continue
            key = tuple(sorted(state[:i] + (to,) + state[i + 1:]))
            ndp[key] = max(ndp.get(key, 0), total + point[to])
    dp = ndp
print(max(dp.values()))

import sys
import threading

sys.setrecursionlimit(10 ** 6)

arrow = {'S': 'o2', 'o40': 'E', 'E': 'E',
         'a13': 'a16', 'a16': 'a19', 'a19': 'm25',
         'b22': 'b24', 'b24': 'm25',
         'c28': 'c27', 'c27': 'c26', 'c26': 'm25',
         'm25': 'm30', 'm30': 'm35', 'm35': 'o40'}
for n in range(2, 40, 2):
    arrow['o' + str(n)] = 'o' + str(n + 2)
shortcut = {'o10': 'a13', 'o20': 'b22', 'o30': 'c28'}
res = 0


def dfs(k, hap, dice, state):
    global res
    if k == len(dice):
        res = max(res, hap)
        return
    for i, cur in enumerate(state):
        if cur == 'E':
            continue
        to = shortcut.get(cur, arrow[cur])
        for _ in range(dice[k] - 1):
            to = arrow[to]
        if to == 'E':
            state[i] = to
            dfs(k + 1, hap, dice, state)
            state[i] = cur
        elif to not in state:
            state[i] = to
            dfs(k + 1, hap + int(to[1:]), dice, state)
            state[i] = cur


def main():
    dice = [int(x) for x in sys.stdin.readline().split()]
    dfs(0, 0, dice, ['S'] * 4)
    print(res)


threading.stack_size(64 * 1024 * 1024)
t = threading.Thread(target=main)
t.start()
t.join()

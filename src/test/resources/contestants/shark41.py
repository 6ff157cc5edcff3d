'''
19236. 청소년 상어
재귀가 헷갈려서 BFS로 풀었다. 큐에 (맵, 상어 위치, 상어 방향, 점수) 를 넣는다.
맵은 길이 16짜리 1차원 리스트, 빈 칸은 None
'''
from collections import deque

move = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


def ahead(p, d):
    r, c = divmod(p, 4)
    r += move[d][0]
    c += move[d][1]
    if r < 0 or r >= 4 or c < 0 or c >= 4:
        return -1
    return r * 4 + c


def solution(sea):
    answer = 0
    first, first_dir = sea[0]
    sea[0] = None
    q = deque([(sea, 0, first_dir, first)])

    while q:
        cur, shark, way, point = q.popleft()
        answer = max(answer, point)

        # 1. 물고기 이동
        order = sorted(f[0] for f in cur if f)
        for n in order:
            p = [f[0] if f else 0 for f in cur].index(n)
            d = cur[p][1]
            for i in range(8):
                to = ahead(p, (d + i) % 8)
                if to != -1 and to != shark:
                    cur[p] = cur[to]
                    cur[to] = (n, (d + i) % 8)
                    break

        # 2. 상어 이동
        to = ahead(shark, way)
        while to != -1:
            if cur[to] is not None:
                new_sea = cur[:]
                size, new_way = new_sea[to]
                new_sea[to] = None
                q.append((new_sea, to, new_way, point + size))
            to = ahead(to, way)

    return answer


sea = []
for _ in range(4):
    tmp = list(map(int, input().split()))
    for i in range(0, 8, 2):
        sea.append((tmp[i], tmp[i + 1] - 1))
print(solution(sea))

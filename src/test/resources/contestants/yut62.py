def solution(moves):
    graph = {i: [i + 1] for i in range(20)}
    graph.update({20: [32], 21: [22], 22: [23], 23: [29], 24: [25], 25: [29]})
    graph.update({26: [27], 27: [28], 28: [29], 29: [30], 30: [31], 31: [20], 32: [32]})
    graph[5].append(21)
    graph[10].append(24)
    graph[15].append(26)
    value = [2 * i for i in range(21)]
    value += [13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]

    answer = 0
    stack = [(0, 0, [0, 0, 0, 0])]
    while stack:
        depth, acc, mal = stack.pop()
        if depth == 10:
            answer = max(answer, acc)
            continue
        for i, cur in enumerate(mal):
            if cur == 32 or cur in mal[:i]:
                continue
            x = graph[cur][-1]
            for _ in range(1, moves[depth]):
                x = graph[x][0]
            if x < 32 and x in mal:
                continue
            new_mal = mal[:]
            new_mal[i] = x
            new_acc = acc + value[x]
            stack.append((depth + 1, new_acc, new_mal))
    return answer


if __name__ == "__main__":
    print(solution(list(map(int, input().split()))))

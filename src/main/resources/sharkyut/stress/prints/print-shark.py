# Python, with import sys
for r in range(4):
    print(*[(fish[r][c], direction[r][c]) for c in range(4)], file=sys.stderr)

# Python, with import sys
print(*chosen, total, file=sys.stderr)

package sharkyut.puzzle;

/** The best total, with the number of positions the search entered and of times its bound turned it back. */
public record Solution(int answer, long nodes, long cuts) {}

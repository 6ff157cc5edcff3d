package sharkyut.judge;

import sharkyut.input.Format;
import sharkyut.puzzle.Puzzle;

/** An input, the answer it is judged by, and the engine's own. Those two differ where an answer file is wrong. */
public final class Case {
    private final Format format;
    private final String name;
    private final int[] numbers;
    private final String expected;
    private final int answer;

    private Case(Format format, String name, int[] numbers, String expected, int answer) {
        this.format = format;
        this.name = name;
        this.numbers = numbers;
        this.expected = expected;
        this.answer = answer;
    }

    /** A case that is judged by the engine's answer. */
    public static Case solved(Puzzle puzzle, String name, int[] numbers) {
        int answer = puzzle.newSolver().solve(numbers).answer();
        return new Case(puzzle.format(), name, numbers, String.valueOf(answer), answer);
    }

    /** The same case, judged by an answer file. */
    Case expecting(String other) {
        return new Case(format, name, numbers, other, answer);
    }

    public String name() {
        return name;
    }

    public boolean isSample() {
        return name.startsWith("sample-");
    }

    public int[] numbers() {
        return numbers;
    }

    /** In the judge's exact format. */
    public String input() {
        return format.write(numbers);
    }

    public String expected() {
        return expected;
    }

    public int answer() {
        return answer;
    }

    /** Whether the answer file disagrees with the engine. */
    public boolean isDisputed() {
        return !expected.equals(String.valueOf(answer));
    }
}

package sharkyut.judge;

import sharkyut.puzzle.Mistake;
import sharkyut.puzzle.Puzzle;

/** An input, the answer it is judged by, and the engine's own. Those two differ only where an answer file is wrong. */
public final class Case {
    private final String name;
    private final int[] numbers;
    private final String input;
    private final String expected;
    private final int answer;

    Case(Puzzle puzzle, String name, int[] numbers, String expected) {
        this(puzzle, name, numbers, expected, puzzle.newSolver().solve(numbers).answer());
    }

    private Case(Puzzle puzzle, String name, int[] numbers, String expected, int answer) {
        this.name = name;
        this.numbers = numbers;
        this.input = puzzle.format().write(numbers);
        this.expected = expected;
        this.answer = answer;
    }

    /** A case that is judged by the engine's answer. */
    public static Case solved(Puzzle puzzle, String name, int[] numbers) {
        int answer = puzzle.newSolver().solve(numbers).answer();
        return new Case(puzzle, name, numbers, String.valueOf(answer), answer);
    }

    public String name() {
        return name;
    }

    public int[] numbers() {
        return numbers;
    }

    /** In the judge's exact format. */
    public String input() {
        return input;
    }

    public String expected() {
        return expected;
    }

    public int answer() {
        return answer;
    }

    public boolean exposes(Mistake mistake) {
        return mistake.model().answer(numbers) != answer;
    }

    /** Whether the answer file disagrees with the engine. */
    public boolean isDisputed() {
        return !expected.equals(String.valueOf(answer));
    }
}

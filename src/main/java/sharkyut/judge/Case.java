package sharkyut.judge;

import sharkyut.input.Format;
import sharkyut.puzzle.Puzzle;

/** An input, the answer it is judged by, and the engine's own. Those two differ where an answer file is wrong. */
@SuppressWarnings("ArrayRecordComponent") // a case is equal to another only if they share one array of numbers
public record Case(Format format, String name, int[] numbers, String expected, int answer) {
    /** A case that is judged by the engine's answer. */
    public static Case solved(Puzzle puzzle, String name, int[] numbers) {
        int answer = puzzle.newSolver().answer(numbers);
        return new Case(puzzle.format(), name, numbers, String.valueOf(answer), answer);
    }

    /** The same case, judged by an answer file. */
    Case expecting(String other) {
        return new Case(format, name, numbers, other, answer);
    }

    public boolean isSample() {
        return name.startsWith("sample-");
    }

    /** Writes the case in the judge's exact format. */
    public String input() {
        return format.write(numbers);
    }

    /** Whether the answer file disagrees with the engine. */
    public boolean isDisputed() {
        return !expected.equals(String.valueOf(answer));
    }
}

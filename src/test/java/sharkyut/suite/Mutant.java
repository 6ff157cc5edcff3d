package sharkyut.suite;

import java.util.function.ToIntFunction;
import sharkyut.reference.YutRules;

/** A solver with one small fault. Where the fault is only in the yut tables, those are given too; otherwise null. */
public record Mutant(String name, ToIntFunction<int[]> solver, YutRules tables) {
    public int answer(int[] numbers) {
        return solver.applyAsInt(numbers);
    }

    @Override
    public String toString() {
        return name;
    }
}

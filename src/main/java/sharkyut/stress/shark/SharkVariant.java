package sharkyut.stress.shark;

import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Solution;
import sharkyut.shark.game.SharkRules;
import sharkyut.stress.naming.Variant;

/** The shark game under some rules, right or wrong. */
public record SharkVariant(SharkRules rules) implements Variant {
    @Override
    public Solution solve(int[] numbers) {
        return rules.solve(numbers);
    }

    @Override
    public Explanation explain(int[] numbers) {
        return rules.explain(numbers);
    }
}

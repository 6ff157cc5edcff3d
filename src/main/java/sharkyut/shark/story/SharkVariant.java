package sharkyut.shark.story;

import sharkyut.mistake.Variant;
import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Solution;
import sharkyut.shark.model.SharkRules;

/** shark under some rules, with its games put into words. */
public record SharkVariant(SharkRules rules) implements Variant {
    @Override
    public Solution solve(int[] numbers) {
        return rules.solve(numbers);
    }

    @Override
    public Explanation explain(int[] numbers) {
        return new SharkStory(rules.game(numbers).bestLine());
    }
}

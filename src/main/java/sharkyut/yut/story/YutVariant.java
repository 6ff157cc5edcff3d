package sharkyut.yut.story;

import java.util.List;
import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Solution;
import sharkyut.puzzle.Step;
import sharkyut.puzzle.Variant;
import sharkyut.yut.model.YutRules;

/** yut under some rules, with its games put into words. */
public record YutVariant(YutRules rules) implements Variant {
    @Override
    public Solution solve(int[] numbers) {
        return rules.solve(numbers);
    }

    @Override
    public Explanation explain(int[] numbers) {
        return new YutStory(rules.bestGame(numbers, List.of()));
    }

    @Override
    public List<Step> follow(int[] numbers, List<Integer> choices) {
        return new YutStory(rules.play(numbers, choices)).steps();
    }
}

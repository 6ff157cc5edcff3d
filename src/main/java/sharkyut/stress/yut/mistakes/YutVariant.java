package sharkyut.stress.yut.mistakes;

import static sharkyut.output.Message.say;

import java.util.List;
import java.util.stream.IntStream;
import sharkyut.output.Columns;
import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Solution;
import sharkyut.stress.naming.Variant;
import sharkyut.yut.game.YutGame;
import sharkyut.yut.game.YutRules;
import sharkyut.yut.game.YutStory;

/** The yut game under some rules, right or wrong. */
public record YutVariant(YutRules rules) implements Variant {
    @Override
    public Solution solve(int[] numbers) {
        return rules.solve(numbers);
    }

    @Override
    public Explanation explain(int[] numbers) {
        return rules.explain(numbers);
    }

    /** Replays the higher-scoring rules' best game under the other rules, and tells the first turn that differs. */
    @Override
    public String firstDifference(int[] numbers) {
        boolean tooHigh = answer(numbers) > YutRules.REAL.solve(numbers).answer();
        YutGame best = (tooHigh ? rules : YutRules.REAL).bestGame(numbers, List.of());
        YutGame followed = (tooHigh ? YutRules.REAL : rules)
                .play(
                        numbers,
                        best.turns().stream().map(turn -> turn.piece() - 1).toList());
        var real = new YutStory(tooHigh ? followed : best);
        var mistaken = new YutStory(tooHigh ? best : followed);
        return IntStream.range(0, numbers.length)
                .filter(turn -> !real.what(turn).equals(mistaken.what(turn)))
                .mapToObj(turn -> Columns.wrap(say("stress.parting", real.when(turn)))
                        + Columns.row(say("stress.real"), real.what(turn))
                        + Columns.row(say("stress.program"), mistaken.what(turn)))
                .findFirst()
                .orElse(Columns.wrap(say("stress.search-only", real.game().total())));
    }
}

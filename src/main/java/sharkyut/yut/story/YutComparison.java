package sharkyut.yut.story;

import static sharkyut.output.Message.say;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sharkyut.input.NumberLines;
import sharkyut.output.Columns;
import sharkyut.puzzle.Comparison;
import sharkyut.yut.model.Turn.Block;
import sharkyut.yut.model.YutGame;
import sharkyut.yut.model.YutRules;

/** Replays the games that a program printed: ten piece numbers, perhaps with a total before or after them. */
public final class YutComparison {
    private static final int TURNS = 10;
    private static final int NO_TOTAL = -1;

    /** The pieces count from 0 here, and from {@code base} where they were printed. */
    private record Printed(long line, List<Integer> pieces, int total) {}

    private final int[] rolls;

    /** Otherwise the rolls with a total beside them are an echo of the input and the answer. */
    private final boolean rollsAreBestGame;

    private final int[] pieces = new int[TURNS];
    private @Nullable Printed wrong;
    private @Nullable Printed best;
    private int bestTotal = -1;
    private int base = 1;
    private long read;

    public YutComparison(int[] rolls) {
        this.rolls = rolls;
        int[] asPieces = Arrays.stream(rolls).map(roll -> roll % 4).toArray();
        rollsAreBestGame = YutRules.REAL.total(rolls, asPieces)
                == YutRules.REAL.solve(rolls).answer();
    }

    /** Programs echo their input, so a line that repeats it counts only if a person asks about that line alone. */
    public Comparison of(NumberLines lines, boolean asked) throws IOException {
        long echo = 0;
        while (lines.advance()) {
            int[] numbers = lines.numbers();
            int count = lines.count();
            if (count == TURNS && Arrays.equals(numbers, 0, TURNS, rolls, 0, TURNS)) {
                echo = echo == 0 ? lines.number() : echo;
            } else if (count == TURNS) {
                replay(lines.number(), numbers, 0, NO_TOTAL);
            } else if (count == TURNS + 1 && Math.max(numbers[0], numbers[TURNS]) > 5) {
                boolean first = numbers[0] > numbers[TURNS];
                int start = first ? 1 : 0;
                if (!Arrays.equals(numbers, start, start + TURNS, rolls, 0, TURNS) || rollsAreBestGame) {
                    replay(lines.number(), numbers, start, numbers[first ? 0 : TURNS]);
                }
            }
        }
        if (read == 0 && echo > 0 && asked) {
            replay(echo, rolls, 0, NO_TOTAL);
        }
        return wrong != null ? blame(wrong) : best != null ? approve(best) : Comparison.NOTHING_READ;
    }

    private void replay(long line, int[] numbers, int start, int total) {
        int lowest = Integer.MAX_VALUE;
        int highest = 0;
        for (int i = start; i < start + TURNS; i++) {
            lowest = Math.min(lowest, numbers[i]);
            highest = Math.max(highest, numbers[i]);
        }
        if (lowest < 0 || highest > 4 || highest - lowest > 3) {
            return;
        }
        read++;
        if (wrong != null) {
            return;
        }
        base = lowest == 0 ? 0 : highest == 4 ? 1 : base;
        Arrays.setAll(pieces, turn -> numbers[start + turn] - base);
        int real = YutRules.REAL.total(rolls, pieces);
        if (real < 0 || (total != NO_TOTAL && total != real)) {
            wrong = new Printed(line, Arrays.stream(pieces).boxed().toList(), total);
        } else if (real > bestTotal) {
            best = new Printed(line, Arrays.stream(pieces).boxed().toList(), real);
            bestTotal = real;
        }
    }

    private int label(int piece) {
        return piece - 1 + base;
    }

    private Comparison blame(Printed printed) {
        YutGame game = YutRules.REAL.play(rolls, printed.pieces);
        String text = say("yut.compare.read", read) + "\n";
        String table = "\n" + YutText.table(game.turns(), this::label);
        Block refused = game.refused();
        if (refused == null) {
            text += Columns.wrap(say("yut.compare.total", printed.line, printed.total, game.total()));
            return new Comparison(read, printed.line, Map.of("total", game.total()), text + table);
        }
        var story = new YutStory(game);
        int turn = game.turns().size();
        text += Columns.wrap(
                say("yut.compare.illegal", printed.line, story.when(turn), story.refusal(refused, this::label)));
        return new Comparison(read, printed.line, Map.of("turn", turn + 1), text + table);
    }

    /** Of the best games, it shows the one that follows theirs longest. */
    private Comparison approve(Printed theirs) {
        int answer = YutRules.REAL.solve(rolls).answer();
        int shared = TURNS;
        while (YutRules.REAL.bestGame(rolls, theirs.pieces.subList(0, shared)).total() < answer) {
            shared--;
        }
        YutGame better = YutRules.REAL.bestGame(rolls, theirs.pieces.subList(0, shared));
        String verdict = shared == TURNS
                ? say("yut.compare.best", theirs.line, answer)
                : say(
                        "yut.compare.short",
                        theirs.line,
                        theirs.total,
                        answer,
                        shared + 1,
                        label(better.turns().get(shared).piece()),
                        label(theirs.pieces.get(shared) + 1));
        String text = say("yut.compare.read", read) + "\n" + Columns.wrap(verdict) + "\n"
                + YutText.table(better.turns(), this::label);
        return new Comparison(read, 0, Map.of("total", theirs.total), text);
    }
}

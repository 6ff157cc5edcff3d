package sharkyut.stress.yut;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;
import static sharkyut.yut.game.Routes.HIGHEST_ROLL;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.output.Printable;
import sharkyut.stress.Comparison;
import sharkyut.stress.NumberLines;
import sharkyut.stress.yut.PrintedGames.Game;
import sharkyut.yut.game.Turn.Block;
import sharkyut.yut.game.YutGame;
import sharkyut.yut.game.YutRules;
import sharkyut.yut.game.YutStory;
import sharkyut.yut.game.YutText;

/** Replays the games that a program printed: ten piece numbers, perhaps with a total before or after them. */
final class YutComparison {
    private static final int TURNS = 10;
    private static final int PIECES = 4;
    private static final int NOTHING = 0;

    private final PrintedGames bare;
    private final PrintedGames numberFirst;
    private final PrintedGames numberLast;
    private final List<PrintedGames> forms;
    private final int[] rolls;
    private final int answer;
    private int base = 1;

    YutComparison(int[] rolls, Optional<Integer> given) {
        answer = YutRules.REAL.answer(rolls);
        bare = new PrintedGames(Optional.empty(), answer);
        numberFirst = new PrintedGames(given, answer);
        numberLast = new PrintedGames(given, answer);
        forms = List.of(bare, numberFirst, numberLast);
        this.rolls = rolls;
    }

    /** A line that may be no game counts only if the user asked to compare, and no other line looks like a game. */
    Comparison of(NumberLines lines, boolean asked) throws IOException {
        Game doubtful = null;
        long doubts = 0;
        while (lines.advance()) {
            int[] numbers = lines.numbers();
            boolean beside = numbers.length == TURNS + 1 && Math.max(numbers[0], numbers[TURNS]) > HIGHEST_ROLL;
            boolean first = beside && numbers[0] > numbers[TURNS];
            int[] pieces = beside ? Arrays.copyOfRange(numbers, first ? 1 : 0, first ? TURNS + 1 : TURNS) : numbers;
            Game game = replay(lines, pieces, beside ? numbers[first ? 0 : TURNS] : NOTHING);
            if (game != null && isDoubtful(pieces, game)) {
                doubtful = beside ? null : game;
                doubts++;
            } else if (game != null) {
                (first ? numberFirst : beside ? numberLast : bare).add(game);
            }
        }
        if (asked && doubts == 1 && doubtful != null && forms.stream().allMatch(form -> form.count == 0)) {
            bare.add(doubtful);
        }
        Optional<Game> wrong = forms.stream().flatMap(PrintedGames::wrong).min(Comparator.comparingLong(Game::line));
        Optional<Game> best = forms.stream().flatMap(PrintedGames::highest).max(Comparator.comparingInt(Game::total));
        return wrong.map(this::complaint).or(() -> best.map(this::approval)).orElse(Comparison.NOTHING_READ);
    }

    private @Nullable Game replay(NumberLines lines, int[] pieces, int beside) {
        IntSummaryStatistics range = Arrays.stream(pieces).summaryStatistics();
        if (pieces.length != TURNS
                || range.getMin() < 0
                || range.getMax() > PIECES
                || range.getMax() - range.getMin() >= PIECES) {
            return null;
        }
        base = range.getMin() == 0 ? 0 : range.getMax() == PIECES ? 1 : base;
        int[] fromZero = Arrays.stream(pieces).map(piece -> piece - base).toArray();
        List<Integer> chosen = Arrays.stream(fromZero).boxed().toList();
        return new Game(lines.number(), lines.text(), chosen, base, beside, YutRules.REAL.total(rolls, fromZero));
    }

    /** Whether a line may be no game, but the rolls printed again, an array of zeros, or flags of 0 and 1. */
    private boolean isDoubtful(int[] pieces, Game game) {
        if (Arrays.equals(pieces, rolls)) {
            return game.beside() == NOTHING || game.total() != answer;
        }
        return game.beside() == NOTHING
                && !game.isLegal()
                && Arrays.stream(pieces).allMatch(piece -> piece <= 1)
                && Arrays.stream(pieces).sum() <= PIECES;
    }

    private Comparison complaint(Game printed) {
        YutGame game = YutRules.REAL.play(rolls, printed.pieces());
        Block refused = game.refused();
        String doubt = read() == 1 || forms.stream().allMatch(form -> form.legal == 0)
                ? Columns.wrap(say("compare.none-right"))
                : "";
        if (refused == null) {
            String verdict = say("yut.compare.total", printed.beside(), game.total());
            String text = text("yut.compare.read-wrong", printed, verdict, game) + doubt;
            return new Comparison(
                    read(), printed.line(), Map.of("total", game.total()), text, message("compare.broken.total"));
        }
        var story = new YutStory(game);
        int turn = game.turns().size();
        Message why = story.refusal(refused, piece -> piece - 1 + printed.base());
        String verdict = say("yut.compare.illegal", story.when(turn), why);
        String text = text("yut.compare.read-wrong", printed, verdict, game) + doubt;
        Message rule = message(refused.blocker() == 0 ? "compare.broken.finished" : "compare.broken.blocking");
        return new Comparison(read(), printed.line(), Map.of("turn", turn + 1), text, rule);
    }

    /** Says that all games are legal, and shows a best game that begins like the best printed one as far as it can. */
    private Comparison approval(Game best) {
        YutGame better = IntStream.iterate(TURNS, shared -> shared - 1)
                .mapToObj(shared -> YutRules.REAL.bestGame(rolls, best.pieces().subList(0, shared)))
                .filter(game -> game.total() == answer)
                .findFirst()
                .orElseThrow();
        String verdict = say(best.total() == answer ? "yut.compare.best" : "yut.compare.short", best.total(), answer);
        boolean isLeftOut = best.beside() != NOTHING && best.beside() != best.total();
        String text = text("yut.compare.read-best", best, verdict, better)
                + (isLeftOut ? Columns.wrap(say("yut.compare.no-totals", best.beside())) : "");
        return new Comparison(read(), 0, Map.of("total", best.total()), text, null);
    }

    private long read() {
        return forms.stream().mapToLong(form -> form.count).sum();
    }

    private String text(String key, Game printed, String verdict, YutGame shown) {
        String line = Printable.line(printed.text().strip());
        return Columns.wrap(say(key, read())) + String.format(Locale.ROOT, "%6d | %s\n", printed.line(), line)
                + Columns.wrap(verdict) + "\n"
                + YutText.table(shown.turns(), piece -> piece - 1 + printed.base());
    }
}

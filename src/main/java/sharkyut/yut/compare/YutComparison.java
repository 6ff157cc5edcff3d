package sharkyut.yut.compare;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sharkyut.input.NumberLines;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.puzzle.Comparison;
import sharkyut.yut.compare.PrintedGames.Game;
import sharkyut.yut.model.Turn;
import sharkyut.yut.model.Turn.Block;
import sharkyut.yut.model.YutGame;
import sharkyut.yut.model.YutRules;
import sharkyut.yut.story.YutStory;
import sharkyut.yut.story.YutText;

/** Replays the games that a program printed: ten piece numbers, perhaps with a total before or after them. */
public final class YutComparison {
    private static final int TURNS = 10;
    private static final int PIECES = 4;
    private static final int HIGHEST_ROLL = 5;
    private static final int NOTHING = 0;

    private final PrintedGames bare = new PrintedGames();
    private final PrintedGames numberFirst = new PrintedGames();
    private final PrintedGames numberLast = new PrintedGames();
    private final List<PrintedGames> forms = List.of(bare, numberFirst, numberLast);
    private final int[] rolls;
    private final int answer;
    private int base = 1;

    public YutComparison(int[] rolls) {
        this.rolls = rolls;
        answer = YutRules.REAL.solve(rolls).answer();
    }

    /** A line that may well be something else counts only if a person asks about that line alone. */
    public Comparison of(NumberLines lines, boolean asked) throws IOException {
        Game doubtful = null;
        long doubts = 0;
        while (lines.advance()) {
            int[] numbers = lines.numbers();
            boolean beside = numbers.length == TURNS + 1 && Math.max(numbers[0], numbers[TURNS]) > HIGHEST_ROLL;
            boolean first = beside && numbers[0] > numbers[TURNS];
            int[] pieces = beside ? Arrays.copyOfRange(numbers, first ? 1 : 0, first ? TURNS + 1 : TURNS) : numbers;
            Game game = replay(lines.number(), pieces, beside ? numbers[first ? 0 : TURNS] : NOTHING);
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
        return forms.stream()
                .flatMap(PrintedGames::lead)
                .max(Comparator.comparingLong(this::claim))
                .map(this::report)
                .orElse(Comparison.NOTHING_READ);
    }

    private @Nullable Game replay(long line, int[] pieces, int beside) {
        IntSummaryStatistics range = Arrays.stream(pieces).summaryStatistics();
        if (pieces.length != TURNS
                || range.getMin() < 0
                || range.getMax() > PIECES
                || range.getMax() - range.getMin() >= PIECES) {
            return null;
        }
        base = range.getMin() == 0 ? 0 : range.getMax() == PIECES ? 1 : base;
        int[] fromZero = Arrays.stream(pieces).map(piece -> piece - base).toArray();
        return new Game(
                line, Arrays.stream(fromZero).boxed().toList(), base, beside, YutRules.REAL.total(rolls, fromZero));
    }

    /** Programs echo their input, print their array before the search, and print a mark for each piece's square. */
    private boolean isDoubtful(int[] pieces, Game game) {
        if (Arrays.equals(pieces, rolls)) {
            return game.beside() == NOTHING || game.total() != answer;
        }
        return game.beside() == NOTHING
                && !game.isLegal()
                && Arrays.stream(pieces).allMatch(piece -> piece <= 1)
                && Arrays.stream(pieces).sum() <= PIECES;
    }

    private boolean isTotalled(Game game) {
        return game.beside() != NOTHING
                && forms.stream()
                        .anyMatch(form -> form.hasTotals()
                                && Stream.concat(form.lead(), form.wrong()).anyMatch(game::equals));
    }

    /** What the program takes a game to score. With no total, an illegal last game is what it settled on. */
    private long claim(Game game) {
        return isTotalled(game) ? game.beside() : game.isLegal() ? game.total() : answer + 1;
    }

    private Comparison report(Game lead) {
        long read = forms.stream().mapToLong(form -> form.count).sum();
        Optional<Game> wrong = forms.stream().flatMap(PrintedGames::wrong).min(Comparator.comparingLong(Game::line));
        String text = Columns.wrap(say(read == 1 ? "yut.compare.read-one" : "yut.compare.read", read, lead.line()))
                + verdict(lead);
        if (wrong.isPresent() && !wrong.get().equals(lead)) {
            text += "\n"
                    + Columns.wrap(say("yut.compare.first-wrong", wrong.get().line()) + " " + complaint(wrong.get()));
        }
        if (lead.beside() != NOTHING && !isTotalled(lead)) {
            text += Columns.wrap(say("yut.compare.no-totals", lead.beside()));
        }
        if (wrong.isEmpty()) {
            int best = forms.stream()
                    .flatMap(PrintedGames::highest)
                    .mapToInt(Game::total)
                    .max()
                    .orElseThrow();
            return new Comparison(read, 0, Map.of("total", best), text, null);
        }
        boolean noneRight = forms.stream().allMatch(form -> form.legal == 0) || read == 1;
        YutGame game = play(wrong.get());
        Map<String, Integer> details = game.refused() == null
                ? Map.of("total", game.total())
                : Map.of("turn", game.turns().size() + 1);
        String broken = game.refused() == null ? "total" : game.refused().blocker() == 0 ? "finished" : "blocking";
        return new Comparison(
                read,
                wrong.get().line(),
                details,
                text + (noneRight ? Columns.wrap(say("compare.none-right")) : ""),
                message("compare.broken." + broken));
    }

    private YutGame play(Game game) {
        return YutRules.REAL.play(rolls, game.pieces());
    }

    private String verdict(Game game) {
        if (!game.isLegal() || (isTotalled(game) && game.beside() != game.total())) {
            return Columns.wrap(complaint(game)) + table(play(game), game);
        }
        if (game.total() == answer) {
            return Columns.wrap(say("yut.compare.best", answer)) + table(play(game), game);
        }
        int shared = TURNS;
        while (YutRules.REAL.bestGame(rolls, game.pieces().subList(0, shared)).total() < answer) {
            shared--;
        }
        YutGame better = YutRules.REAL.bestGame(rolls, game.pieces().subList(0, shared));
        String special = special(better.turns(), game.base())
                .map(event -> Columns.hang("  -", 4, event))
                .collect(Collectors.joining());
        return Columns.wrap(say("yut.compare.short", game.total(), answer))
                + table(better, game)
                + (special.isEmpty() ? "" : "\n" + Columns.wrap(say("yut.compare.special")) + special);
    }

    private String complaint(Game printed) {
        YutGame game = play(printed);
        Block refused = game.refused();
        var story = new YutStory(game);
        return refused == null
                ? say("yut.compare.total", printed.beside(), game.total())
                : say(
                        "yut.compare.illegal",
                        story.when(game.turns().size()),
                        story.refusal(refused, piece -> piece - 1 + printed.base()));
    }

    private static String table(YutGame game, Game printed) {
        return "\n" + YutText.table(game.turns(), piece -> piece - 1 + printed.base());
    }

    /** The moves that programs most often forbid by mistake. */
    private static Stream<Message> special(List<Turn> turns, int base) {
        return IntStream.range(0, turns.size()).boxed().flatMap(i -> {
            Turn turn = turns.get(i);
            if (turn.to().equals("finish")) {
                return Stream.of(message("yut.compare.finishes", i + 1, turn.piece() - 1 + base));
            }
            return turn.squares().stream()
                    .filter(other -> !other.equals(turn.to())
                            && other.replaceAll("\\D", "").equals(String.valueOf(turn.points())))
                    .map(other -> message("yut.compare.same-number", i + 1, turn.to(), other));
        });
    }
}

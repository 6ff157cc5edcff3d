package sharkyut.yut.model;

import static sharkyut.puzzle.Edit.Prior.KNOWN;
import static sharkyut.puzzle.Edit.Prior.LIKELY;
import static sharkyut.puzzle.Edit.Prior.NONE;
import static sharkyut.puzzle.Edit.Prior.PLAUSIBLE;
import static sharkyut.puzzle.Edit.Prior.REMOTE;
import static sharkyut.yut.model.Routes.COPIES;
import static sharkyut.yut.model.Routes.FINISH;
import static sharkyut.yut.model.Routes.FORKS;
import static sharkyut.yut.model.Routes.POINTS;
import static sharkyut.yut.model.Routes.START;
import static sharkyut.yut.model.Routes.at;
import static sharkyut.yut.model.Routes.each;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import sharkyut.puzzle.Edit;
import sharkyut.puzzle.Edit.Prior;
import sharkyut.puzzle.Edits;

/** The mistakes that a yut program can have. Scripts rely on their names, so each must keep its meaning. */
public final class YutEdits {
    private static final List<String> SQUARES = Routes.NAMES.stream().distinct().toList();
    private static final int[] FIRST_COPY =
            SQUARES.stream().mapToInt(Routes::at).toArray();
    private static final List<String> SHARED = List.of("D25", "D30", "D35", "40");

    public static final Edits<YutRules> ALL = new Edits<>(
            "yut",
            Map.of(
                    "SQUARE", SQUARES,
                    "SHARED", SHARED,
                    "FORK", List.of("10", "20", "30", "all"),
                    "ROUTE", List.of("ring", "A", "B", "C"),
                    "ROLL", Edits.numbers(1, 5),
                    "COUNT", Edits.numbers(1, 10),
                    "N", Edits.numbers(0, 99)));

    static {
        TrackEdits.addTo(ALL);
        sharedSquares();
        blocking();
        ending();
        search();
    }

    private YutEdits() {}

    public static YutRules apply(List<Edit> edits) {
        return new YutRules(rules -> edits.forEach(edit -> ALL.apply(edit, rules)));
    }

    private static void sharedSquares() {
        ALL.breaking("rule.shared");
        ALL.add("routes-never-merge", KNOWN, rules -> SHARED.forEach(name -> oncePerRoute(rules, name)));
        ALL.add("two-40s", KNOWN, rules -> setApart(rules, at("40")));
        ALL.add("d30-d35-per-route", KNOWN, rules -> List.of("D30", "D35").forEach(name -> oncePerRoute(rules, name)));
        ALL.add("d30-per-route", KNOWN, rules -> oncePerRoute(rules, "D30"));
        ALL.add("per-route:SHARED", v -> LIKELY, (rules, v) -> oncePerRoute(rules, SHARED.get(v[0])));
        ALL.add("only-40-shared", LIKELY, rules -> SHARED.subList(0, 3).forEach(name -> oncePerRoute(rules, name)));
        ALL.add(
                "apart:SHARED+ROUTE",
                v -> onRoute(v) == 0 ? NONE : PLAUSIBLE,
                (rules, v) -> each(onRoute(v), s -> setApart(rules, s)));
    }

    private static void blocking() {
        ALL.breaking("rule.same-square");
        ALL.add("collide-by-number", KNOWN, rules -> {
            for (int a = START + 1; a < FINISH; a++) {
                for (int b = START + 1; b < FINISH; b++) {
                    rules.blockers[a] |= POINTS[a] == POINTS[b] ? 1L << b : 0;
                }
            }
        });
        ALL.add("30s-collide", KNOWN, rules -> block(rules, at("30"), at("D30")));
        ALL.add(
                "blocks:SQUARE+SQUARE",
                v -> blockPrior(square(v[0]), square(v[1])),
                (rules, v) -> block(rules, square(v[0]), square(v[1])));
        ALL.add("blocks-itself", LIKELY, rules -> rules.blocksItself = true);
        ALL.breaking("rule.blocking");
        ALL.add("blocked-passes", KNOWN, rules -> rules.blockedPasses = true);
        ALL.add("entry-unchecked", KNOWN, rules -> rules.entryUnchecked = true);
        ALL.add("no-blocking", LIKELY, rules -> Arrays.fill(rules.blockers, 0));
        ALL.add("forks-never-block", LIKELY, rules -> each(forks(3), s -> rules.blockers[s] = 0));
        ALL.add(
                "never-blocks:SQUARE",
                v -> isScoring(square(v[0])) ? PLAUSIBLE : NONE,
                (rules, v) -> each(copies(v[0]), s -> rules.blockers[s] = 0));
    }

    private static Prior blockPrior(int a, int b) {
        return a >= b || !isScoring(a) || !isScoring(b) ? NONE : POINTS[a] == POINTS[b] ? LIKELY : PLAUSIBLE;
    }

    private static void ending() {
        ALL.breaking("rule.finish");
        ALL.add("finish-holds-one", KNOWN, rules -> rules.blockers[FINISH] = 1L << FINISH);
        ALL.add("finished-passes", KNOWN, rules -> rules.resting &= ~(1L << FINISH));
        ALL.add("finish-exact", LIKELY, rules -> rules.exactFinish = true);
        ALL.add("finish-refused", LIKELY, rules -> rules.blockers[FINISH] = -1);
        ALL.breaking("rule.40");
        ALL.add(
                "40-is-finish",
                LIKELY,
                rules -> List.of("38", "D35").forEach(name -> each(COPIES[at(name)], s -> rules.next[s] = FINISH)));
        ALL.add(
                "40-scoring-finish",
                LIKELY,
                rules -> each(COPIES[at("40")], s -> {
                    rules.resting |= 1L << s;
                    rules.blockers[s] = 0;
                    rules.next[s] = s;
                }));
        ALL.add("stuck-on-40", LIKELY, rules -> rules.resting |= COPIES[at("40")]);
        ALL.breaking("rule.counts");
        ALL.add("pieces:COUNT", v -> v[0] == 3 || v[0] > 5 ? NONE : PLAUSIBLE, (rules, v) -> rules.pieces = v[0] + 1);
        ALL.add(
                "rolls:COUNT",
                v -> v[0] == 9 ? NONE : v[0] == 8 ? LIKELY : REMOTE,
                (rules, v) -> rules.rolls = Math.min(v[0] + 1, 10 - rules.firstRoll));
        ALL.add("first-roll-skipped", PLAUSIBLE, rules -> {
            rules.firstRoll = 1;
            rules.rolls = Math.min(rules.rolls, 9);
        });
    }

    private static void search() {
        ALL.breaking("search.bound");
        ALL.add(
                "bound:N",
                v -> v[0] >= 40 ? NONE : v[0] % 5 == 0 ? LIKELY : REMOTE,
                (rules, v) -> rules.pointsHopedARoll = v[0]);
        ALL.breaking("search.branches");
        ALL.add("greedy", LIKELY, rules -> rules.greedy = true);
        ALL.add("blocked-ends-turn", LIKELY, rules -> rules.blockedEndsTurn = true);
        ALL.add("finished-ends-turn", LIKELY, rules -> rules.finishedEndsTurn = true);
        ALL.breaking("search.best");
        ALL.add("best-at-every-turn", PLAUSIBLE, rules -> rules.bestAtEveryTurn = true);
        ALL.breaking("search.undo");
        ALL.add("origin-stays-marked", LIKELY, rules -> rules.originStaysMarked = true);
        ALL.add("undo-keeps-mark", LIKELY, rules -> rules.undoKeepsMark = true);
        ALL.add("undo-forgets-mark", LIKELY, rules -> rules.undoForgetsMark = true);
        ALL.add("undo-keeps-piece", PLAUSIBLE, rules -> rules.undoKeepsPiece = true);
        ALL.add("undo-keeps-points", REMOTE, rules -> rules.undoKeepsPoints = true); // it takes a million nodes a case
    }

    static int square(int value) {
        return FIRST_COPY[value];
    }

    static long copies(int value) {
        return COPIES[square(value)];
    }

    static long onRoute(int[] values) {
        return COPIES[at(SHARED.get(values[0]))] & Routes.route(values[1]);
    }

    static long forks(int value) {
        return value < FORKS.length ? 1L << FORKS[value] : forks(0) | forks(1) | forks(2);
    }

    private static boolean isScoring(int square) {
        return square != START && square != FINISH;
    }

    static void block(YutRules rules, int a, int b) {
        each(COPIES[a], s -> rules.blockers[s] |= COPIES[b]);
        each(COPIES[b], s -> rules.blockers[s] |= COPIES[a]);
    }

    private static void oncePerRoute(YutRules rules, String name) {
        each(COPIES[at(name)], s -> setApart(rules, s));
    }

    private static void setApart(YutRules rules, int square) {
        long others = COPIES[square] & ~(1L << square);
        rules.blockers[square] &= ~others;
        each(others, s -> rules.blockers[s] &= ~(1L << square));
    }
}

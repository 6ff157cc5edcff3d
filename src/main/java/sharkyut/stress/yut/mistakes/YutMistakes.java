package sharkyut.stress.yut.mistakes;

import static sharkyut.stress.naming.Mistake.Prior.LIKELY;
import static sharkyut.stress.naming.Mistake.Prior.NONE;
import static sharkyut.stress.naming.Mistake.Prior.PLAUSIBLE;
import static sharkyut.stress.naming.Mistake.Prior.REMOTE;
import static sharkyut.yut.game.Routes.FORKS;
import static sharkyut.yut.game.Routes.HIGHEST_ROLL;
import static sharkyut.yut.game.Routes.NAMES;
import static sharkyut.yut.game.Routes.at;

import java.util.List;
import java.util.Map;
import sharkyut.stress.naming.Blank;
import sharkyut.stress.naming.Mistakes;
import sharkyut.stress.naming.Part;
import sharkyut.yut.game.YutRules;

/** The mistakes that a yut program can have. Scripts rely on their names, so each must keep its meaning. */
public final class YutMistakes {
    /** No program has more pieces than this, and with more a faulty undo would search for minutes. */
    private static final int MOST_PIECES = 6;

    public static final Mistakes<YutRules> ALL = new Mistakes<>(
            "yut",
            YutRules::new,
            Map.of(
                    "SQUARE", squares(NAMES.stream().distinct().toList()),
                    "SHARED", squares(List.of("D25", "D30", "D35", "40")),
                    "FORK",
                            Blank.of(
                                    "10 20 30 all",
                                    1 << FORKS[0],
                                    1 << FORKS[1],
                                    1 << FORKS[2],
                                    TrackMistakes.ALL_FORKS),
                    "ROUTE", Blank.of("ring A B C", 1, 2, 4, 8),
                    "ROUTES", Blank.of("ring A B C shortcuts any", 1, 2, 4, 8, 14, 15),
                    "ROLL", Blank.numbers(1, HIGHEST_ROLL),
                    "STEPS", Blank.numbers(1, HIGHEST_ROLL),
                    "PIECES", Blank.numbers(1, MOST_PIECES),
                    "COUNT", Blank.numbers(1, 10),
                    "N", Blank.numbers(0, 99)));

    static {
        TrackMistakes.addTo(ALL);
        BlockingMistakes.addTo(ALL);
        FinishMistakes.addTo(ALL);
        counts();
        search();
    }

    private YutMistakes() {}

    private static Blank squares(List<String> names) {
        return new Blank(names, place -> at(names.get(place)));
    }

    private static void counts() {
        ALL.breaking(Part.PIECES, "rule.counts");
        ALL.add("pieces:PIECES", count -> count == 4 ? NONE : PLAUSIBLE, (rules, count) -> rules.pieces = count);
        ALL.breaking(Part.PLAY, "rule.counts");
        ALL.add(
                "rolls:COUNT",
                count -> count == 10 ? NONE : count == 9 ? LIKELY : REMOTE,
                (rules, count) -> rules.rolls = Math.min(count, 10 - rules.firstRoll));
        ALL.add("first-roll-skipped", PLAUSIBLE, rules -> {
            rules.firstRoll = 1;
            rules.rolls = Math.min(rules.rolls, 9);
        });
    }

    private static void search() {
        ALL.breaking(Part.BRANCHES, "search.bound");
        ALL.add(
                "bound:N",
                points -> points >= 40 ? NONE : points % 5 == 0 ? LIKELY : REMOTE,
                (rules, points) -> rules.pointsHopedARoll = points);
        ALL.breaking(Part.BRANCHES, "search.branches");
        ALL.add("greedy", LIKELY, rules -> rules.greedy = true);
        ALL.add("blocked-ends-turn", LIKELY, rules -> rules.blockedEndsTurn = true);
        ALL.add("finished-ends-turn", LIKELY, rules -> rules.finishedEndsTurn = true);
        ALL.breaking(Part.BEST, "search.best");
        ALL.add("best-at-every-turn", PLAUSIBLE, rules -> rules.bestAtEveryTurn = true);
        ALL.breaking(Part.UNDO, "search.undo");
        ALL.add("origin-stays-marked", LIKELY, rules -> rules.originStaysMarked = true);
        ALL.add("undo-keeps-mark", LIKELY, rules -> rules.undoKeepsMark = true);
        ALL.add("undo-forgets-mark", LIKELY, rules -> rules.undoForgetsMark = true);
        ALL.add("undo-keeps-piece", PLAUSIBLE, rules -> rules.undoKeepsPiece = true);
        ALL.add("undo-keeps-points", REMOTE, rules -> rules.undoKeepsPoints = true); // it is slow to solve
    }
}

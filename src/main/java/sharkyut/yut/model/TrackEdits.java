package sharkyut.yut.model;

import static sharkyut.puzzle.Edit.Prior.KNOWN;
import static sharkyut.puzzle.Edit.Prior.LIKELY;
import static sharkyut.puzzle.Edit.Prior.NONE;
import static sharkyut.puzzle.Edit.Prior.REMOTE;
import static sharkyut.yut.model.Routes.COPIES;
import static sharkyut.yut.model.Routes.FINISH;
import static sharkyut.yut.model.Routes.FORKS;
import static sharkyut.yut.model.Routes.NEXT;
import static sharkyut.yut.model.Routes.POINTS;
import static sharkyut.yut.model.Routes.START;
import static sharkyut.yut.model.Routes.at;
import static sharkyut.yut.model.Routes.copyBeside;
import static sharkyut.yut.model.Routes.each;
import static sharkyut.yut.model.YutEdits.block;
import static sharkyut.yut.model.YutEdits.copies;
import static sharkyut.yut.model.YutEdits.forks;
import static sharkyut.yut.model.YutEdits.onRoute;
import static sharkyut.yut.model.YutEdits.square;

import java.util.Arrays;
import sharkyut.puzzle.Edit.Prior;
import sharkyut.puzzle.Edits;

/** The mistakes in laying out the track: its points, arrows and shortcuts. */
final class TrackEdits {
    private TrackEdits() {}

    static void addTo(Edits<YutRules> all) {
        points(all);
        arrows(all);
        shortcuts(all);
    }

    private static void points(Edits<YutRules> all) {
        all.breaking("rule.points");
        all.add(
                "points:SQUARE=N",
                v -> pointsPrior(square(v[0]), v[1]),
                (rules, v) -> each(copies(v[0]), s -> rules.points[s] = v[1]));
        all.add(
                "route-points:SHARED+ROUTE=N",
                v -> onRoute(v) == 0 ? NONE : REMOTE,
                (rules, v) -> each(onRoute(v), s -> rules.points[s] = v[2]));
    }

    private static Prior pointsPrior(int square, int points) {
        if (square == START || points == POINTS[square]) {
            return NONE;
        }
        boolean neighbours = points == POINTS[square - 1] || points == POINTS[NEXT[square]];
        return neighbours || points == 0 || Math.abs(points - POINTS[square]) == 1 ? LIKELY : REMOTE;
    }

    private static void arrows(Edits<YutRules> all) {
        all.breaking("rule.arrows");
        all.add(
                "arrow:SQUARE=SQUARE",
                v -> arrowPrior(square(v[0]), square(v[1])),
                (rules, v) -> each(copies(v[0]), s -> rules.next[s] = copyBeside(s, square(v[1]))));
        all.add(
                "move:SQUARE+ROLL=SQUARE",
                v -> square(v[0]) == FINISH || square(v[2]) == START ? NONE : REMOTE,
                (rules, v) -> each(copies(v[0]), s -> rules.landing[v[1] + 1][s] = copyBeside(s, square(v[2]))));
        all.add(
                "shortcuts-reversed:FORK",
                v -> v[0] == 3 ? REMOTE : LIKELY,
                (rules, v) -> each(forks(v[0]), fork -> {
                    for (int a = Routes.SHORTCUT[fork], b = copyBeside(a, at("D25")) - 1, i = 0; a + i <= b; i++) {
                        rules.points[a + i] = POINTS[b - i];
                    }
                }));
    }

    private static Prior arrowPrior(int from, int to) {
        if (from == FINISH || to == START || same(to, NEXT[from])) {
            return NONE;
        }
        boolean joins = Long.bitCount(COPIES[NEXT[from]]) > 1 && (Long.bitCount(COPIES[to]) > 1 || to == FINISH);
        return same(to, NEXT[NEXT[from]]) || (joins && !same(from, to)) ? LIKELY : REMOTE;
    }

    private static void shortcuts(Edits<YutRules> all) {
        all.breaking("rule.shortcuts");
        all.add("d30-takes-shortcut", KNOWN, rules -> {
            block(rules, at("30"), at("D30"));
            each(COPIES[at("D30")], s -> rules.shortcut[s] = at("C28"));
        });
        all.add("no-shortcut:FORK", v -> LIKELY, (rules, v) -> each(forks(v[0]), s -> rules.shortcut[s] = Routes.NONE));
        all.add("shortcut-optional:FORK", v -> LIKELY, (rules, v) -> rules.optionalShortcuts |= forks(v[0]));
        all.add(
                "shortcut-in-passing:FORK",
                v -> LIKELY,
                (rules, v) -> each(forks(v[0]), s -> rules.next[s] = Routes.SHORTCUT[s]));
        all.add(
                "shortcut-too-far:FORK",
                v -> LIKELY,
                (rules, v) -> each(forks(v[0]), s -> rules.shortcut[s] = Routes.SHORTCUT[s] + 1));
        all.add(
                "shortcut-too-short:FORK",
                v -> LIKELY,
                (rules, v) -> each(forks(v[0]), s -> {
                    for (int roll = 1; roll <= 5; roll++) {
                        rules.landing[roll][s] = roll == 1 ? s : YutRules.REAL.landing[roll - 1][s];
                    }
                }));
        all.add(
                "shortcut:SQUARE=SQUARE",
                v -> shortcutPrior(square(v[0]), square(v[1])),
                (rules, v) -> each(copies(v[0]), s -> rules.shortcut[s] = square(v[1])));
    }

    private static Prior shortcutPrior(int from, int to) {
        if (from == FINISH || to == START || to == Routes.SHORTCUT[from]) {
            return NONE;
        }
        boolean opensShortcut = Arrays.stream(FORKS).anyMatch(fork -> Routes.SHORTCUT[fork] == to);
        return opensShortcut && POINTS[from] % 10 == 0 && from != START ? LIKELY : REMOTE;
    }

    private static boolean same(int a, int b) {
        return COPIES[a] == COPIES[b];
    }
}

package sharkyut.stress.yut.mistakes;

import static sharkyut.stress.naming.Mistake.Prior.KNOWN;
import static sharkyut.stress.naming.Mistake.Prior.LIKELY;
import static sharkyut.stress.naming.Mistake.Prior.NONE;
import static sharkyut.stress.naming.Mistake.Prior.REMOTE;
import static sharkyut.yut.game.Routes.COPIES;
import static sharkyut.yut.game.Routes.FINISH;
import static sharkyut.yut.game.Routes.FORKS;
import static sharkyut.yut.game.Routes.HIGHEST_ROLL;
import static sharkyut.yut.game.Routes.NEXT;
import static sharkyut.yut.game.Routes.POINTS;
import static sharkyut.yut.game.Routes.SHORTCUT;
import static sharkyut.yut.game.Routes.START;
import static sharkyut.yut.game.Routes.at;
import static sharkyut.yut.game.Routes.copies;
import static sharkyut.yut.game.Routes.copyBeside;
import static sharkyut.yut.game.Routes.each;
import static sharkyut.yut.game.Routes.has;
import static sharkyut.yut.game.Routes.on;

import java.util.Arrays;
import sharkyut.stress.naming.Mistake.Prior;
import sharkyut.stress.naming.Mistakes;
import sharkyut.stress.naming.Part;
import sharkyut.yut.game.Routes;
import sharkyut.yut.game.YutRules;

/** The mistakes in laying out the track: its points, arrows and shortcuts. */
final class TrackMistakes {
    static final int ALL_FORKS = 1 << FORKS[0] | 1 << FORKS[1] | 1 << FORKS[2];

    private TrackMistakes() {}

    static void addTo(Mistakes<YutRules> all) {
        points(all);
        arrows(all);
        shortcuts(all);
    }

    private static void points(Mistakes<YutRules> all) {
        all.breaking(Part.POINTS, "rule.points");
        all.add(
                "points:SQUARE=N",
                TrackMistakes::pointsPrior,
                (rules, square, points) -> each(COPIES[square], copy -> rules.points[copy] = points));
        all.add(
                "route-points:SHARED+ROUTE=N",
                (square, route, points) ->
                        (COPIES[square] & on(route)) == 0 || points == POINTS[square] ? NONE : REMOTE,
                (rules, square, route, points) ->
                        each(COPIES[square] & on(route), copy -> rules.points[copy] = points));
    }

    private static Prior pointsPrior(int square, int points) {
        if (square == START || points == POINTS[square]) {
            return NONE;
        }
        boolean neighbours = points == POINTS[square - 1] || points == POINTS[NEXT[square]];
        return neighbours || points == 0 || Math.abs(points - POINTS[square]) == 1 ? LIKELY : REMOTE;
    }

    private static void arrows(Mistakes<YutRules> all) {
        all.breaking(Part.TRACK, "rule.arrows");
        all.add(
                "arrow:SQUARE=SQUARE",
                TrackMistakes::arrowPrior,
                (rules, from, to) -> each(COPIES[from], copy -> rules.next[copy] = copyBeside(copy, to)));
        all.add(
                "move:SQUARE+ROLL=SQUARE",
                (from, roll, to) -> has(FINISH, from) || from == to ? NONE : REMOTE,
                (rules, from, roll, to) ->
                        each(COPIES[from], copy -> rules.landing[roll][copy] = copyBeside(copy, to)));
        all.add(
                "route-skips:SHARED+ROUTE",
                (square, route) -> (COPIES[square] & on(route)) == 0 ? NONE : LIKELY,
                (rules, square, route) -> each(COPIES[square] & on(route), copy -> {
                    Arrays.setAll(rules.next, from -> rules.next[from] == copy ? rules.next[copy] : rules.next[from]);
                }));
        all.add(
                "shortcuts-reversed:FORK",
                forks -> forks == ALL_FORKS ? REMOTE : LIKELY,
                (rules, forks) -> each(forks, fork -> {
                    for (int a = SHORTCUT[fork], b = copyBeside(a, at("D25")) - 1, i = 0; a + i <= b; i++) {
                        rules.points[a + i] = POINTS[b - i];
                    }
                }));
    }

    private static Prior arrowPrior(int from, int to) {
        if (has(FINISH, from) || to == START || has(COPIES[to], NEXT[from])) {
            return NONE;
        }
        boolean joins = Long.bitCount(COPIES[NEXT[from]]) > 1 && Long.bitCount(COPIES[to]) > 1;
        return has(COPIES[to], NEXT[NEXT[from]]) || (joins && from != to) ? LIKELY : REMOTE;
    }

    private static void shortcuts(Mistakes<YutRules> all) {
        all.breaking(Part.TRACK, "rule.shortcuts");
        all.add("d30-takes-shortcut", KNOWN, rules -> {
            BlockingMistakes.block(rules, copies("30"), copies("D30"));
            each(copies("D30"), copy -> rules.shortcut[copy] = at("C28"));
        });
        all.add(
                "no-shortcut:FORK",
                forks -> LIKELY,
                (rules, forks) -> each(forks, fork -> rules.shortcut[fork] = Routes.NONE));
        all.add("shortcut-optional:FORK", forks -> LIKELY, (rules, forks) -> rules.optionalShortcuts |= forks);
        all.add(
                "shortcut-in-passing:FORK",
                forks -> LIKELY,
                (rules, forks) -> each(forks, fork -> rules.next[fork] = SHORTCUT[fork]));
        all.add(
                "shortcut-too-far:FORK",
                forks -> LIKELY,
                (rules, forks) -> each(forks, fork -> rules.shortcut[fork] = SHORTCUT[fork] + 1));
        all.add(
                "shortcut-too-short:FORK",
                forks -> LIKELY,
                (rules, forks) -> each(forks, fork -> {
                    for (int roll = 1; roll <= HIGHEST_ROLL; roll++) {
                        rules.landing[roll][fork] = roll == 1 ? fork : YutRules.REAL.landing[roll - 1][fork];
                    }
                }));
        all.add(
                "shortcut:SQUARE=SQUARE",
                TrackMistakes::shortcutPrior,
                (rules, from, to) -> each(COPIES[from], copy -> rules.shortcut[copy] = to));
    }

    private static Prior shortcutPrior(int from, int to) {
        if (has(FINISH, from) || to == START || to == SHORTCUT[from]) {
            return NONE;
        }
        boolean opensShortcut = Arrays.stream(FORKS).anyMatch(fork -> SHORTCUT[fork] == to);
        return opensShortcut && POINTS[from] % 10 == 0 && from != START ? LIKELY : REMOTE;
    }
}

package sharkyut.stress.yut.mistakes;

import static sharkyut.stress.naming.Mistake.Prior.KNOWN;
import static sharkyut.stress.naming.Mistake.Prior.LIKELY;
import static sharkyut.stress.naming.Mistake.Prior.NONE;
import static sharkyut.stress.naming.Mistake.Prior.PLAUSIBLE;
import static sharkyut.stress.naming.Mistake.Prior.REMOTE;
import static sharkyut.stress.yut.mistakes.BlockingMistakes.block;
import static sharkyut.yut.game.Routes.COPIES;
import static sharkyut.yut.game.Routes.FINISH;
import static sharkyut.yut.game.Routes.HIGHEST_ROLL;
import static sharkyut.yut.game.Routes.SHORTCUT;
import static sharkyut.yut.game.Routes.at;
import static sharkyut.yut.game.Routes.copies;
import static sharkyut.yut.game.Routes.each;
import static sharkyut.yut.game.Routes.has;
import static sharkyut.yut.game.Routes.isScoring;
import static sharkyut.yut.game.Routes.on;
import static sharkyut.yut.game.Routes.past40;

import sharkyut.stress.naming.Mistake.Prior;
import sharkyut.stress.naming.Mistakes;
import sharkyut.stress.naming.Part;
import sharkyut.yut.game.Routes;
import sharkyut.yut.game.YutRules;

/** The mistakes at the end of the track. Most come of treating the places past 40 as squares. */
final class FinishMistakes {
    private static final int ALL_ROUTES = 15;

    private FinishMistakes() {}

    static void addTo(Mistakes<YutRules> all) {
        all.breaking(Part.PIECES, "rule.finish");
        blocks(all);
        refuses(all);
        all.breaking(Part.POINTS, "rule.points");
        all.add(
                "finish-scores:ROUTES=N",
                (routes, points) -> points == 0 || routes == ALL_ROUTES ? NONE : points == 40 ? PLAUSIBLE : REMOTE,
                (rules, routes, points) -> each(FINISH & on(routes), end -> rules.points[end] = points));
        all.add(
                "overshoot-scores:STEPS+ROUTES=N",
                (steps, routes, points) -> points == 40 + 2 * steps || points == 40
                        ? PLAUSIBLE
                        : steps == 1 && points > 0 && points <= 50 ? REMOTE : NONE,
                (rules, steps, routes, points) -> each(past40(steps) & on(routes), end -> rules.points[end] = points));
        forty(all);
    }

    private static void blocks(Mistakes<YutRules> all) {
        all.add("finish-holds-one", KNOWN, rules -> holdOne(rules, FINISH));
        all.add("finish-holds-one-but-from-40", KNOWN, rules -> holdOneButFrom(rules, copies("40")));
        all.add("overshoots-collide", KNOWN, rules -> collideBySteps(rules, ALL_ROUTES));
        all.add("finished-passes", KNOWN, rules -> rules.resting &= ~FINISH);
        all.add(
                "finish-holds-one-per-route",
                LIKELY,
                rules -> each(ALL_ROUTES, route -> holdOne(rules, FINISH & on(1 << route))));
        all.add(
                "overshoots-collide-per-route",
                LIKELY,
                rules -> each(ALL_ROUTES, route -> collideBySteps(rules, 1 << route)));
        all.add(
                "finish-holds-one-on:ROUTES",
                FinishMistakes::someRoutes,
                (rules, routes) -> holdOne(rules, FINISH & on(routes)));
        all.add("overshoots-collide-on:ROUTES", FinishMistakes::someRoutes, FinishMistakes::collideBySteps);
        all.add(
                "overshoot-holds-one:STEPS+ROUTES",
                (steps, routes) -> REMOTE,
                (rules, steps, routes) -> holdOne(rules, past40(steps) & on(routes)));
        all.add(
                "finish-holds-one-but-from:SQUARE",
                square -> canFinish(square) && square != at("40") ? PLAUSIBLE : NONE,
                (rules, square) -> holdOneButFrom(rules, COPIES[square]));
        all.add(
                "finish-holds-one-from:SQUARE",
                square -> canFinish(square) ? REMOTE : NONE,
                (rules, square) -> holdOneButFrom(rules, ~COPIES[square]));
    }

    private static void refuses(Mistakes<YutRules> all) {
        all.add("finish-needs-overshoot", KNOWN, rules -> rules.refused |= past40(1));
        all.add("finish-exact", LIKELY, rules -> rules.exactFinish = true);
        all.add("finish-refused", LIKELY, rules -> rules.refused |= FINISH);
        all.add(
                "finish-exact-on:ROUTES",
                FinishMistakes::someRoutes,
                (rules, routes) -> rules.refused |= FINISH & ~past40(1) & on(routes));
        all.add(
                "finish-refused-on:ROUTES",
                FinishMistakes::someRoutes,
                (rules, routes) -> rules.refused |= FINISH & on(routes));
        all.add(
                "overshoot-refused:STEPS+ROUTES",
                (steps, routes) -> steps > 1 ? REMOTE : someRoutes(routes),
                (rules, steps, routes) -> rules.refused |= past40(steps) & on(routes));
        all.add(
                "finish-refused-from:SQUARE",
                square -> canFinish(square) && square != at("40") ? PLAUSIBLE : NONE,
                (rules, square) -> rules.neverFinishFrom |= COPIES[square]);
    }

    private static void forty(Mistakes<YutRules> all) {
        all.breaking(Part.PLAY, "rule.40");
        all.add("40-is-finish", LIKELY, rules -> each(copies("40"), forty -> rules.next[forty - 1] = forty + 1));
        all.add(
                "40-scoring-finish",
                LIKELY,
                rules -> each(copies("40"), forty -> {
                    rules.resting |= 1L << forty;
                    rules.blockers[forty] = 0;
                    rules.next[forty] = forty;
                }));
        all.add("stuck-on-40", LIKELY, rules -> rules.resting |= copies("40"));
    }

    private static Prior someRoutes(int routes) {
        return routes == ALL_ROUTES ? NONE : PLAUSIBLE;
    }

    private static boolean canFinish(int square) {
        return isScoring(square) && has(FINISH, square + HIGHEST_ROLL) && SHORTCUT[square] == Routes.NONE;
    }

    private static void holdOne(YutRules rules, long ends) {
        each(ends, end -> rules.blockers[end] = ends);
    }

    private static void holdOneButFrom(YutRules rules, long squares) {
        holdOne(rules, FINISH);
        rules.alwaysFinishFrom = squares;
    }

    private static void collideBySteps(YutRules rules, int routes) {
        for (int steps = 1; steps <= HIGHEST_ROLL; steps++) {
            block(rules, past40(steps) & on(routes), past40(steps) & on(routes));
        }
    }
}

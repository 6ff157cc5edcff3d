package sharkyut.stress.yut.mistakes;

import static sharkyut.stress.naming.Mistake.Prior.KNOWN;
import static sharkyut.stress.naming.Mistake.Prior.LIKELY;
import static sharkyut.stress.naming.Mistake.Prior.NONE;
import static sharkyut.stress.naming.Mistake.Prior.PLAUSIBLE;
import static sharkyut.stress.naming.Mistake.Prior.REMOTE;
import static sharkyut.yut.game.Routes.COPIES;
import static sharkyut.yut.game.Routes.COUNT;
import static sharkyut.yut.game.Routes.POINTS;
import static sharkyut.yut.game.Routes.START;
import static sharkyut.yut.game.Routes.at;
import static sharkyut.yut.game.Routes.copies;
import static sharkyut.yut.game.Routes.copyBeside;
import static sharkyut.yut.game.Routes.each;
import static sharkyut.yut.game.Routes.has;
import static sharkyut.yut.game.Routes.isScoring;
import static sharkyut.yut.game.Routes.on;

import java.util.Arrays;
import sharkyut.stress.naming.Mistake.Prior;
import sharkyut.stress.naming.Mistakes;
import sharkyut.stress.naming.Part;
import sharkyut.yut.game.Routes;
import sharkyut.yut.game.YutRules;

/** The mistakes in telling whether a square is taken. */
final class BlockingMistakes {
    private BlockingMistakes() {}

    static void addTo(Mistakes<YutRules> all) {
        sharedSquares(all);
        sameSquares(all);
        checks(all);
    }

    private static void sharedSquares(Mistakes<YutRules> all) {
        all.breaking(Part.PIECES, "rule.shared");
        all.add("routes-never-merge", KNOWN, rules -> setApart(rules, Routes.SHARED));
        all.add("two-40s", KNOWN, rules -> setApart(rules, 1L << at("40")));
        all.add("d30-d35-per-route", KNOWN, rules -> setApart(rules, copies("D30") | copies("D35")));
        all.add("d30-per-route", KNOWN, rules -> setApart(rules, copies("D30")));
        all.add("per-route:SHARED", square -> LIKELY, (rules, square) -> setApart(rules, COPIES[square]));
        all.add("only-40-shared", LIKELY, rules -> setApart(rules, copies("D25") | copies("D30") | copies("D35")));
        all.add(
                "apart:SHARED+ROUTE",
                (square, route) -> (COPIES[square] & on(route)) == 0 ? NONE : PLAUSIBLE,
                (rules, square, route) -> setApart(rules, COPIES[square] & on(route)));
        all.add("b-d30-has-d35-id", KNOWN, rules -> giveId(rules, copyBeside(at("B22"), at("D30")), at("D35")));
        all.add(
                "id:SHARED+ROUTE=SQUARE",
                BlockingMistakes::idPrior,
                (rules, square, route, other) -> each(COPIES[square] & on(route), copy -> giveId(rules, copy, other)));
    }

    private static Prior idPrior(int square, int route, int other) {
        if ((COPIES[square] & on(route)) == 0 || other == square || !isScoring(other)) {
            return NONE;
        }
        int copy = Long.numberOfTrailingZeros(COPIES[square] & on(route));
        boolean close =
                has(COPIES[other], copy - 1) || Long.bitCount(COPIES[other]) > 1 || POINTS[other] == POINTS[square];
        return close ? PLAUSIBLE : REMOTE;
    }

    private static void sameSquares(Mistakes<YutRules> all) {
        all.breaking(Part.PIECES, "rule.same-square");
        all.add("collide-by-number", KNOWN, rules -> {
            for (int a = START + 1; a < COUNT; a++) {
                for (int b = START + 1; b < COUNT && isScoring(a); b++) {
                    rules.blockers[a] |= POINTS[a] == POINTS[b] ? 1L << b : 0;
                }
            }
        });
        all.add("30s-collide", KNOWN, rules -> block(rules, copies("30"), copies("D30")));
        all.add(
                "blocks:SQUARE+SQUARE",
                BlockingMistakes::blockPrior,
                (rules, a, b) -> block(rules, COPIES[a], COPIES[b]));
        all.add("blocks-itself", LIKELY, rules -> rules.blocksItself = true);
        all.breaking(Part.PIECES, "rule.left-square");
        all.add("forks-stay-marked", KNOWN, rules -> rules.staysTaken |= TrackMistakes.ALL_FORKS);
        all.add(
                "stays-marked:SQUARE",
                square -> isScoring(square) ? PLAUSIBLE : NONE,
                (rules, square) -> rules.staysTaken |= COPIES[square]);
    }

    private static Prior blockPrior(int a, int b) {
        return a >= b || !isScoring(a) || !isScoring(b) ? NONE : POINTS[a] == POINTS[b] ? LIKELY : PLAUSIBLE;
    }

    private static void checks(Mistakes<YutRules> all) {
        all.breaking(Part.PIECES, "rule.blocking");
        all.add("blocked-passes", KNOWN, rules -> rules.blockedPasses = true);
        all.add("entry-unchecked", KNOWN, rules -> rules.entryUnchecked = true);
        all.add("no-blocking", LIKELY, rules -> Arrays.fill(rules.blockers, 0));
        all.add("forks-never-block", LIKELY, rules -> each(TrackMistakes.ALL_FORKS, fork -> rules.blockers[fork] = 0));
        all.add(
                "only-junctions-block",
                LIKELY,
                rules -> each(
                        ~(TrackMistakes.ALL_FORKS | Routes.SHARED) & on(15), square -> rules.blockers[square] = 0));
        all.add(
                "never-blocks:SQUARE",
                square -> isScoring(square) ? PLAUSIBLE : NONE,
                (rules, square) -> each(COPIES[square], copy -> rules.blockers[copy] = 0));
    }

    /** Makes each square of one set and each square of the other block each other. */
    static void block(YutRules rules, long some, long others) {
        each(some, square -> rules.blockers[square] |= others);
        each(others, square -> rules.blockers[square] |= some);
    }

    private static void giveId(YutRules rules, int copy, int other) {
        setApart(rules, 1L << copy);
        block(rules, 1L << copy, COPIES[other]);
    }

    private static void setApart(YutRules rules, long squares) {
        each(squares, square -> {
            long others = COPIES[square] & ~(1L << square);
            rules.blockers[square] &= ~others;
            each(others, other -> rules.blockers[other] &= ~(1L << square));
        });
    }
}

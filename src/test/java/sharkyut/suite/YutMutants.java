package sharkyut.suite;

import static sharkyut.reference.YutRules.FINISH;
import static sharkyut.reference.YutRules.ILLEGAL;
import static sharkyut.reference.YutRules.NAMES;
import static sharkyut.reference.YutRules.copies;
import static sharkyut.reference.YutRules.mask;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import sharkyut.reference.YutRules;

/** Small changes to the yut rules, listed mechanically. */
public final class YutMutants {
    private static final List<String> SQUARES =
            NAMES.stream().distinct().filter(name -> !name.equals("finish")).toList();
    private static final List<String> SCORING = SQUARES.subList(1, SQUARES.size());
    private static final int SOUND_ALLOWANCE = 41;

    private final List<Mutant> mutants = new ArrayList<>();

    public static List<Mutant> all() {
        var list = new YutMutants();
        list.points();
        list.arrows();
        list.landings();
        list.identities();
        list.searches();
        return list.mutants;
    }

    private void points() {
        for (String name : SCORING) {
            atEach(name + "-scores-more", name, (rules, square) -> rules.points[square]++);
            atEach(name + "-scores-less", name, (rules, square) -> rules.points[square]--);
        }
        add("finish-scores-1", rules -> rules.points[FINISH] = 1);
        add("finish-scores-40", rules -> rules.points[FINISH] = 40);
    }

    private void arrows() {
        for (String name : SQUARES) {
            if (!name.equals("40")) {
                atEach(name + "-skips-a-square", name, (rules, square) -> point(rules, square, rules.next[square + 1]));
                atEach(name + "-leads-to-finish", name, (rules, square) -> point(rules, square, FINISH));
            }
        }
        for (String fork : List.of("10", "20", "30")) {
            int square = NAMES.indexOf(fork);
            addArrows(fork + "-has-no-shortcut", rules -> rules.firstStep[square] = rules.next[square]);
            addArrows(fork + "-turns-passers", rules -> rules.next[square] = rules.firstStep[square]);
            addArrows(fork + "-shortcut-skips-a-square", rules -> rules.firstStep[square]++);
        }
    }

    private static void point(YutRules rules, int square, int target) {
        if (rules.firstStep[square] == rules.next[square]) {
            rules.firstStep[square] = target;
        }
        rules.next[square] = target;
        rules.followArrows();
    }

    /** One wrong entry in a table of moves. All the rolls that take a square to the finish count as one refusal. */
    private void landings() {
        var real = new YutRules();
        for (String name : SQUARES) {
            int from = NAMES.indexOf(name);
            for (int r = 1; r <= 5; r++) {
                int roll = r;
                String move = name + "-roll-" + roll;
                if (real.landing[roll][from] != FINISH) {
                    atEach(move + "-is-refused", name, (rules, square) -> rules.landing[roll][square] = ILLEGAL);
                    atEach(
                            move + "-goes-too-far",
                            name,
                            (rules, square) -> rules.landing[roll][square] = real.next[real.landing[roll][square]]);
                } else if (!name.equals("40")) {
                    atEach(
                            move + "-stops-on-40",
                            name,
                            (rules, square) -> rules.landing[roll][square] = NAMES.indexOf("40"));
                }
            }
            if (real.landing[5][from] == FINISH) {
                atEach(name + "-cannot-finish", name, YutMutants::refuseFinish);
            }
        }
    }

    private static void refuseFinish(YutRules rules, int square) {
        for (int[] landing : rules.landing) {
            landing[square] = landing[square] == FINISH ? ILLEGAL : landing[square];
        }
    }

    private void identities() {
        for (String name : SCORING) {
            atEach(name + "-never-blocks", name, (rules, square) -> rules.blockers[square] = 0);
            for (String other : SCORING.subList(SCORING.indexOf(name) + 1, SCORING.size())) {
                add(name + "-blocks-" + other, rules -> {
                    copies(name).forEach(square -> rules.blockers[square] |= mask(other));
                    copies(other).forEach(square -> rules.blockers[square] |= mask(name));
                });
            }
        }
        for (String name : List.of("D25", "D30", "D35", "40")) {
            atEach(name + "-once-a-route", name, (rules, square) -> rules.blockers[square] = 1L << square);
            for (int apart : copies(name)) {
                String route = apart < NAMES.indexOf("A13")
                        ? "ring"
                        : apart < NAMES.indexOf("B22") ? "a" : apart < NAMES.indexOf("C28") ? "b" : "c";
                atEach(
                        name + "-apart-on-route-" + route,
                        name,
                        (rules, square) -> rules.blockers[square] &= square == apart ? 1L << apart : ~(1L << apart));
            }
        }
    }

    private void searches() {
        for (int pieces : new int[] {2, 3, 5}) {
            add(pieces + "-pieces", rules -> rules.pieces = pieces);
        }
        var real = new YutRules();
        for (int allowance = 25; allowance < 40; allowance++) {
            int perRoll = allowance;
            mutants.add(new Mutant("bound-of-" + perRoll + "-a-roll", rolls -> best(real, perRoll, rolls), null));
        }
        mutants.add(new Mutant("nine-rolls", rolls -> solve(real, Arrays.copyOf(rolls, 9)), null));
    }

    private void atEach(String name, String square, ObjIntConsumer<YutRules> change) {
        add(name, rules -> copies(square).forEach(copy -> change.accept(rules, copy)));
    }

    private void addArrows(String name, Consumer<YutRules> change) {
        add(name, change.andThen(YutRules::followArrows));
    }

    private void add(String name, Consumer<YutRules> change) {
        var rules = new YutRules();
        change.accept(rules);
        mutants.add(new Mutant(name.toLowerCase(Locale.ROOT), rolls -> solve(rules, rolls), rules));
    }

    public static int solve(YutRules rules, int[] rolls) {
        return best(rules, SOUND_ALLOWANCE, rolls);
    }

    private static int best(YutRules rules, int allowance, int[] rolls) {
        return best(rules, allowance, rolls, new int[rules.pieces], 0, 0, 0);
    }

    /** A search that gives up on a line if it cannot win with so many points for each roll left. */
    private static int best(
            YutRules rules, int allowance, int[] rolls, int[] squares, int turn, int total, int before) {
        int best = Math.max(before, total);
        for (int piece = 0; piece < squares.length && total + allowance * (rolls.length - turn) > best; piece++) {
            int from = squares[piece];
            int to = rules.target(squares, piece, rolls[turn]);
            if (to != ILLEGAL) {
                squares[piece] = to;
                best = best(rules, allowance, rolls, squares, turn + 1, total + rules.points[to], best);
                squares[piece] = from;
            }
            if (from == 0) {
                break;
            }
        }
        return best;
    }
}

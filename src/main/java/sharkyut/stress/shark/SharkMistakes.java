package sharkyut.stress.shark;

import static sharkyut.stress.naming.Mistake.Prior.KNOWN;
import static sharkyut.stress.naming.Mistake.Prior.LIKELY;
import static sharkyut.stress.naming.Mistake.Prior.NONE;
import static sharkyut.stress.naming.Mistake.Prior.PLAUSIBLE;
import static sharkyut.stress.naming.Mistake.Prior.REMOTE;

import java.util.Arrays;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import sharkyut.shark.game.Sea;
import sharkyut.shark.game.SharkRules;
import sharkyut.shark.game.SharkRules.Avoided;
import sharkyut.shark.game.SharkRules.Noted;
import sharkyut.shark.game.SharkRules.Order;
import sharkyut.shark.game.SharkRules.Prey;
import sharkyut.shark.game.SharkRules.Swap;
import sharkyut.stress.naming.Blank;
import sharkyut.stress.naming.Mistakes;
import sharkyut.stress.naming.Part;

/** The mistakes that a shark program can have. Scripts rely on their names, so each must keep its meaning. */
public final class SharkMistakes {
    public static final Mistakes<SharkRules> ALL = new Mistakes<>(
            "shark",
            SharkRules::new,
            Map.of(
                    "DIRECTION", new Blank(Blank.numbers(1, 8).words(), fromZero -> fromZero),
                    "FISH", Blank.numbers(1, 16),
                    "COUNT", Blank.numbers(1, 15),
                    "N", Blank.numbers(0, 99),
                    "DEGREES", Blank.of("135 180 225 270", 3, 4, 5, 6), // these are eighths of a turn
                    "EDGE",
                            Blank.of(
                                    "top bottom left right top-left bottom-right",
                                    0xF,
                                    0xF000,
                                    0x1111,
                                    0x8888,
                                    0x111F,
                                    0xF888)));

    static {
        directions();
        turning();
        fish();
        shark();
        search();
    }

    private SharkMistakes() {}

    private static void directions() {
        ALL.breaking(Part.PLAY, "rule.directions");
        ALL.add(
                "direction:DIRECTION=DIRECTION",
                (wrong, actsAs) -> wrong == actsAs ? NONE : LIKELY,
                (rules, wrong, actsAs) -> redirect(rules, d -> d == wrong ? actsAs : d));
        ALL.add("direction-still:DIRECTION", direction -> PLAUSIBLE, (rules, direction) -> {
            rules.down[direction] = 0;
            rules.right[direction] = 0;
        });
        ALL.add(
                "directions-swapped:DIRECTION+DIRECTION",
                (one, other) -> one < other ? PLAUSIBLE : NONE,
                (rules, one, other) -> redirect(rules, d -> d == one ? other : d == other ? one : d));
        ALL.add(
                "directions-shifted:COUNT",
                shift -> shift > 7 ? NONE : shift == 1 || shift == 7 ? LIKELY : PLAUSIBLE,
                (rules, shift) -> redirect(rules, d -> d + shift));
        ALL.add("directions-mirrored", LIKELY, rules -> redirect(rules, d -> 8 - d));
        ALL.add("directions-flipped", LIKELY, rules -> redirect(rules, d -> 12 - d));
        ALL.add("directions-transposed", LIKELY, rules -> redirect(rules, d -> 10 - d));
    }

    private static void redirect(SharkRules rules, IntUnaryOperator actsAs) {
        int[] down = rules.down.clone();
        int[] right = rules.right.clone();
        Arrays.setAll(rules.down, d -> down[actsAs.applyAsInt(d) % 8]);
        Arrays.setAll(rules.right, d -> right[actsAs.applyAsInt(d) % 8]);
    }

    private static void turning() {
        ALL.breaking(Part.PLAY, "rule.turn-kept");
        ALL.add("turn-forgotten", KNOWN, rules -> rules.turnForgotten = true);
        ALL.breaking(Part.PLAY, "rule.turning");
        ALL.add("turn-90", KNOWN, rules -> rules.angle = 2);
        ALL.add("four-tries", KNOWN, rules -> rules.tries = 4);
        ALL.add("turn-clockwise", LIKELY, rules -> rules.angle = 7);
        ALL.add("turn:DEGREES", angle -> PLAUSIBLE, (rules, angle) -> rules.angle = angle);
        ALL.add(
                "tries:COUNT",
                tries -> tries == 4 || tries > 6 ? NONE : PLAUSIBLE,
                (rules, tries) -> rules.tries = tries);
        ALL.add("turns-add-up", LIKELY, rules -> rules.turnsAddUp = true);
        ALL.add(
                "turn-skips:DIRECTION",
                direction -> direction == 0 || direction == 7 ? LIKELY : PLAUSIBLE,
                (rules, direction) -> rules.skippedDirections |= 1 << direction);
        ALL.add("turns-first", LIKELY, rules -> rules.firstTry = 1);
        ALL.add("stuck-fish-turn", LIKELY, rules -> rules.stuckFishTurn = true);
    }

    private static void fish() {
        ALL.breaking(Part.PLAY, "rule.order");
        ALL.add("highest-first", LIKELY, rules -> rules.order = Order.HIGHEST_FIRST);
        ALL.add("cell-order", LIKELY, rules -> rules.order = Order.BY_CELL);
        ALL.add("input-order", LIKELY, rules -> rules.order = Order.AS_IN_INPUT);
        ALL.add("scan-goes-on", LIKELY, rules -> rules.scanSpan = 1);
        ALL.add("scan-goes-on-below", LIKELY, rules -> rules.scanSpan = Sea.SIDE);
        ALL.add(
                "fish-still:FISH",
                fish -> fish == 1 || fish == 16 ? LIKELY : REMOTE,
                (rules, fish) -> rules.stillFish |= 1 << fish);
        ALL.add("no-fish-moves", PLAUSIBLE, rules -> rules.stillFish = -1);
        ALL.add("eaten-fish-move", LIKELY, rules -> rules.eatenMove = true);
        ALL.add("first-swim-skipped", LIKELY, rules -> rules.firstSwimSkipped = true);
        ALL.add("swim-per-branch", LIKELY, rules -> rules.swimPerBranch = true);
        ALL.breaking(Part.PLAY, "rule.open-cells");
        ALL.add("fish-ignore-shark", KNOWN, rules -> rules.avoided = Avoided.NOTHING);
        ALL.add("fish-avoid-corner", KNOWN, rules -> rules.avoided = Avoided.CORNER);
        ALL.add("fish-avoid-old-cell", LIKELY, rules -> rules.avoided = Avoided.PREVIOUS_CELL);
        ALL.add("fish-avoid-lines", LIKELY, rules -> rules.avoided = Avoided.ROW_AND_COLUMN);
        ALL.add("old-cells-taken", LIKELY, rules -> rules.avoided = Avoided.WHOLE_TRAIL);
        ALL.add("fish-avoid-empty", LIKELY, rules -> rules.avoidEmpty = true);
        ALL.add("fish-avoid-fish", PLAUSIBLE, rules -> rules.avoidFish = true);
        ALL.breaking(Part.PLAY, "rule.board");
        ALL.add("fish-edge:EDGE", cells -> PLAUSIBLE, (rules, cells) -> rules.closedToFish |= cells);
        ALL.add("shark-edge:EDGE", cells -> PLAUSIBLE, (rules, cells) -> rules.closedToShark |= cells);
        ALL.breaking(Part.PLAY, "rule.swap");
        ALL.add("swap-exchanges-directions", LIKELY, rules -> rules.swap = Swap.EXCHANGES);
        ALL.add("swap-gives-direction", LIKELY, rules -> rules.swap = Swap.OTHER_TAKES_MOVERS);
        ALL.add("swap-gives-old-direction", LIKELY, rules -> rules.swap = Swap.OTHER_TAKES_MOVERS_OLD);
        ALL.add("swap-takes-direction", LIKELY, rules -> rules.swap = Swap.MOVER_TAKES_OTHERS);
    }

    private static void shark() {
        ALL.breaking(Part.PLAY, "rule.reach");
        ALL.add("stops-at-empty", KNOWN, rules -> rules.stopsAtEmpty = true);
        ALL.add("ends-if-next-empty", KNOWN, rules -> rules.endsIfNextEmpty = true);
        ALL.add("stops-at-fish", LIKELY, rules -> rules.prey = Prey.NEAREST);
        ALL.add("reach:COUNT", reach -> reach < 3 ? LIKELY : NONE, (rules, reach) -> rules.reach = reach);
        ALL.add("skips-next-cell", PLAUSIBLE, rules -> rules.nearest = 2);
        ALL.breaking(Part.PLAY, "rule.shark-direction");
        ALL.add("shark-keeps-direction", LIKELY, rules -> rules.keepsDirection = true);
        ALL.breaking(Part.POINTS, "rule.points");
        ALL.add("first-fish-dropped", KNOWN, rules -> rules.firstFishCounts--);
        ALL.add("first-fish-twice", KNOWN, rules -> rules.firstFishCounts++);
        ALL.add("fish-score-less", LIKELY, rules -> rules.extraPoints--);
        ALL.add("fish-score-more", PLAUSIBLE, rules -> rules.extraPoints++);
    }

    private static void search() {
        ALL.breaking(Part.UNDO, "search.undo");
        ALL.add("directions-leak", KNOWN, rules -> rules.directionsLeak = true);
        ALL.add("places-leak", LIKELY, rules -> rules.placesLeak = true);
        ALL.add("eaten-leak", LIKELY, rules -> rules.eatenLeak = true);
        ALL.add("prey-leaks", LIKELY, rules -> rules.preyLeaks = true);
        ALL.add("prey-stays-still", LIKELY, rules -> rules.preyStaysStill = true);
        ALL.add("moves-leak", LIKELY, rules -> rules.placesLeak = rules.directionsLeak = true);
        ALL.add("board-leaks", LIKELY, rules -> rules.placesLeak = rules.directionsLeak = rules.eatenLeak = true);
        ALL.breaking(Part.TOTAL, "search.total");
        ALL.add("total-leaks", LIKELY, rules -> rules.totalLeaks = true);
        ALL.breaking(Part.BRANCHES, "search.branches");
        ALL.add("largest-only", LIKELY, rules -> rules.prey = Prey.LARGEST);
        ALL.add("farthest-only", PLAUSIBLE, rules -> rules.prey = Prey.FARTHEST);
        ALL.breaking(Part.BRANCHES, "search.bound");
        ALL.add(
                "bound:N",
                points -> points == 0 ? NONE : points % 16 == 0 ? PLAUSIBLE : REMOTE,
                (rules, points) -> rules.pointsHoped = points);
        ALL.add("meals:COUNT", meals -> REMOTE, (rules, meals) -> rules.meals = meals);
        ALL.breaking(Part.BEST, "search.best");
        ALL.add("best-before-meal", LIKELY, rules -> rules.noted = Noted.BEFORE_MEAL);
        ALL.add("best-facing-wall", LIKELY, rules -> rules.noted = Noted.FACING_WALL);
        ALL.add("best-at-wall", LIKELY, rules -> rules.noted = Noted.WALL_IN_REACH);
        ALL.add("best-at-empty", LIKELY, rules -> rules.noted = Noted.EMPTY_IN_REACH);
    }
}

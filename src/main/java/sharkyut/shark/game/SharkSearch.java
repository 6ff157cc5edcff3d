package sharkyut.shark.game;

import static sharkyut.shark.game.SharkRules.WALL;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sharkyut.puzzle.Solution;
import sharkyut.shark.game.SharkRules.Noted;
import sharkyut.shark.game.SharkRules.Order;
import sharkyut.shark.game.SharkRules.Prey;

/** The search that a program with these rules would make: a copy of the board for each branch, the nearest first. */
final class SharkSearch {
    /**
     * What a branch inherits besides the board.
     *
     * @param trail a bit mask of the cells that the shark has been on
     * @param still a bit mask of the fish that do not move
     */
    private record Hunter(int cell, int direction, int total, int meals, int trail, int still) {}

    private final SharkRules rules;
    private final boolean keepsTree;
    private final int[] order = new int[Sea.CELLS];
    private int best;
    private long nodes;
    private long cuts;

    SharkSearch(SharkRules rules, boolean keepsTree) {
        this.rules = rules;
        this.keepsTree = keepsTree;
    }

    /** Returns the first meal, if the tree is kept. */
    List<Meal> start(int[] numbers) {
        List<Meal> first = new ArrayList<>();
        Arrays.setAll(
                order,
                i -> rules.order == Order.AS_IN_INPUT
                        ? numbers[2 * i]
                        : rules.order == Order.HIGHEST_FIRST ? Sea.CELLS - i : i + 1);
        eat(Sea.of(numbers), new Hunter(0, numbers[1] - 1, 0, 0, 0, rules.stillFish), 0, first, 0);
        return first;
    }

    Solution solution() {
        return new Solution(best, nodes, cuts);
    }

    private void eat(Sea sea, Hunter was, int cell, List<Meal> siblings, int movesBefore) {
        nodes++;
        Sea before = keepsTree ? sea.copy() : sea;
        int fish = sea.fishAt[cell];
        int points = (fish + rules.extraPoints) * (was.meals == 0 ? rules.firstFishCounts : 1);
        int direction = rules.keepsDirection ? was.direction : sea.directions[fish];
        var shark = new Hunter(cell, direction, was.total + points, was.meals + 1, was.trail | 1 << cell, was.still);
        sea.eaten[fish] = true;
        int counted = rules.noted == Noted.ALWAYS ? shark.total : rules.noted == Noted.BEFORE_MEAL ? was.total : 0;
        best = Math.max(best, counted);

        List<Move> moves = new ArrayList<>();
        List<Meal> next = new ArrayList<>();
        if (shark.total + rules.pointsHoped <= best || shark.meals == rules.meals) {
            cuts++;
        } else if (hunt(
                new Shoal(rules, sea, cell, avoided(was, shark), shark.still, keepsTree ? moves : null), shark, next)) {
            counted = shark.total;
            best = Math.max(best, counted);
        }
        if (keepsTree) {
            int highest = next.stream().mapToInt(Meal::best).reduce(counted, Math::max);
            Sea after =
                    moves.isEmpty() ? sea.copy() : moves.get(moves.size() - 1).after();
            boolean facesWall = rules.step(cell, direction, 1) == WALL;
            siblings.add(new Meal(
                    cell, direction + 1, shark.total, before, movesBefore, moves, after, facesWall, next, highest));
        }
    }

    /** Moves the fish and tries those ahead. Tells whether it met the ending at which these rules count a total. */
    private boolean hunt(Shoal shoal, Hunter shark, List<Meal> next) {
        Sea sea = shoal.sea();
        if (shark.meals > 1 || !rules.firstSwimSkipped) {
            shoal.swim(order);
        }
        boolean counts = false;
        Hunter from = shark;
        for (int distance = rules.nearest; distance <= rules.reach; distance++) {
            int cell = rules.step(shark.cell, shark.direction, distance);
            if (cell == WALL || (rules.closedToShark >> cell & 1) != 0) {
                return counts
                        || rules.noted == Noted.WALL_IN_REACH
                        || (rules.noted == Noted.FACING_WALL && distance == 1);
            }
            if (rules.swimPerBranch && distance > 1) {
                shoal.swim(order);
            }
            int fish = sea.fish(cell);
            if (fish == 0) {
                counts |= rules.noted == Noted.EMPTY_IN_REACH;
                if (rules.stopsAtEmpty || (rules.endsIfNextEmpty && distance == 1)) {
                    break;
                }
            } else if (isTried(sea, shark, distance, fish)) {
                eat(
                        branch(sea),
                        from,
                        cell,
                        next,
                        shoal.moves() == null ? 0 : shoal.moves().size());
                sea.eaten[fish] = rules.preyLeaks || rules.eatenLeak;
                int total = from.total + (rules.totalLeaks ? fish : 0);
                int still = from.still | (rules.preyStaysStill ? 1 << fish : 0);
                from = new Hunter(from.cell, from.direction, total, from.meals, from.trail, still);
            }
        }
        return counts;
    }

    private boolean isTried(Sea sea, Hunter shark, int distance, int fish) {
        for (int other = 1; other <= 3 && rules.prey != Prey.ALL; other++) {
            int cell = rules.step(shark.cell, shark.direction, other);
            int rival = cell == WALL ? 0 : sea.fish(cell);
            boolean preferred = rules.prey == Prey.LARGEST
                    ? rival > fish
                    : rules.prey == Prey.NEAREST ? other < distance : other > distance;
            if (rival != 0 && preferred) {
                return false;
            }
        }
        return true;
    }

    /** Copies the board for a branch. What a mistaken program does not restore is shared, and not copied. */
    private Sea branch(Sea sea) {
        return new Sea(
                rules.placesLeak ? sea.fishAt : sea.fishAt.clone(),
                rules.directionsLeak ? sea.directions : sea.directions.clone(),
                rules.eatenLeak ? sea.eaten : sea.eaten.clone());
    }

    private int avoided(Hunter was, Hunter shark) {
        return switch (rules.avoided) {
            case SHARK -> 1 << shark.cell;
            case NOTHING -> 0;
            case CORNER -> 1;
            case PREVIOUS_CELL -> 1 << was.cell;
            case ROW_AND_COLUMN -> (0xF << (shark.cell / 4 * 4)) | (0x1111 << (shark.cell % 4));
            case WHOLE_TRAIL -> shark.trail;
        };
    }
}

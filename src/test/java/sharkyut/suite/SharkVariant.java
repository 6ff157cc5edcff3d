package sharkyut.suite;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A shark solver with a knob on every rule. As created, it is right. */
final class SharkVariant {
    private static final int NONE = -1;

    int[] order = IntStream.rangeClosed(1, 16).toArray();
    final int[] points = IntStream.rangeClosed(0, 16).toArray();
    final int[] down = {-1, -1, 0, 1, 1, 1, 0, -1};
    final int[] right = {0, -1, -1, -1, 0, 1, 1, 1};

    // Each of these names the fish, cell, direction or meal at which a rule fails.
    int turnsClockwise = NONE;
    int forgetsTurn = NONE;
    int ignoresShark = NONE;
    int cannotBeEaten = NONE;
    int cannotBePushed = NONE;
    int closedToFish = NONE;
    int closedToShark = NONE;
    int skippedWhenTurning = NONE;
    int stopsAtEmpty = NONE;
    int stopsAtFish = NONE;
    int fishRestAfter = NONE;
    int headingKeptAt = NONE;
    int lastMeal = NONE;

    int tries = 8;
    boolean swapsDirections;
    boolean countsOnlyAtWall;

    /** From a direction and a distance: 0 if the shark may not go so. */
    IntBinaryOperator reach = (direction, distance) -> 1;

    /** From the sum of the living fish: what the search believes it can still score. */
    IntUnaryOperator hope = living -> Integer.MAX_VALUE / 2;

    int solve(int[] numbers) {
        int[] fishAt = new int[16];
        int[] directions = new int[17];
        for (int cell = 0; cell < 16; cell++) {
            fishAt[cell] = numbers[2 * cell];
            directions[fishAt[cell]] = numbers[2 * cell + 1] - 1;
        }
        return eat(new Sea(fishAt, directions), 0, 0, 1, 0, 0);
    }

    private record Sea(int[] fishAt, int[] directions) {}

    private int eat(Sea before, int shark, int oldHeading, int meal, int scoreBefore, int bestBefore) {
        var sea = new Sea(before.fishAt.clone(), before.directions.clone());
        int heading = meal == headingKeptAt ? oldHeading : sea.directions[sea.fishAt[shark]];
        int score = scoreBefore + points[sea.fishAt[shark]];
        sea.fishAt[shark] = 0;
        int best = countsOnlyAtWall && step(shark, heading) != NONE ? bestBefore : Math.max(bestBefore, score);
        if (meal == lastMeal
                || score + hope.applyAsInt(Arrays.stream(sea.fishAt).sum()) <= best) {
            return best;
        }
        for (int i = 0; i < order.length && meal != fishRestAfter; i++) {
            swim(sea, order[i], shark);
        }
        for (int cell = step(shark, heading), distance = 1; cell != NONE; cell = step(cell, heading), distance++) {
            int fish = sea.fishAt[cell];
            if (fish != 0
                    && fish != cannotBeEaten
                    && cell != closedToShark
                    && reach.applyAsInt(heading, distance) != 0) {
                best = eat(sea, cell, heading, meal + 1, score, best);
            }
            if (heading == (fish == 0 ? stopsAtEmpty : stopsAtFish)) {
                break;
            }
        }
        return best;
    }

    private void swim(Sea sea, int fish, int shark) {
        int from = 0;
        while (from < 16 && sea.fishAt[from] != fish) {
            from++;
        }
        for (int turns = 0; turns < tries && from < 16; turns++) {
            int direction = (sea.directions[fish] + (fish == turnsClockwise ? 8 - turns : turns)) % 8;
            int to = turns > 0 && direction == skippedWhenTurning ? NONE : step(from, direction);
            if (to != NONE
                    && to != closedToFish
                    && (to != shark || fish == ignoresShark)
                    && sea.fishAt[to] != cannotBePushed) {
                int other = sea.fishAt[to];
                sea.fishAt[from] = other;
                sea.fishAt[to] = fish;
                sea.directions[fish] = fish == forgetsTurn ? sea.directions[fish] : direction;
                if (swapsDirections && other != 0) {
                    sea.directions[fish] = sea.directions[other];
                    sea.directions[other] = direction;
                }
                return;
            }
        }
    }

    private int step(int cell, int direction) {
        int row = cell / 4 + down[direction];
        int column = cell % 4 + right[direction];
        return Math.min(row, column) < 0 || Math.max(row, column) > 3 ? NONE : 4 * row + column;
    }
}

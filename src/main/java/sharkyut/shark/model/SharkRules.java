package sharkyut.shark.model;

import static sharkyut.shark.model.Sea.SIDE;

import java.util.function.Consumer;
import sharkyut.puzzle.Solution;

/** The shark rules as tables and switches. As declared they are the real game; mistakes change them once, on creation. */
public final class SharkRules {
    public static final SharkRules REAL = new SharkRules(rules -> {});

    static final int WALL = -1;

    /** The cells that fish keep out of for the shark's sake. */
    enum Avoided {
        SHARK,
        NOTHING,
        CORNER,
        PREVIOUS_CELL,
        ROW_AND_COLUMN,
        WHOLE_TRAIL
    }

    /** The order in which the fish move. */
    enum Order {
        LOWEST_FIRST,
        HIGHEST_FIRST,
        BY_CELL,
        AS_IN_INPUT
    }

    /** What becomes of the directions when two fish change places. */
    enum Swap {
        KEEPS_BOTH,
        EXCHANGES,
        OTHER_TAKES_MOVERS,
        OTHER_TAKES_MOVERS_OLD,
        MOVER_TAKES_OTHERS
    }

    /** Which of the fish ahead the search tries. */
    enum Prey {
        ALL,
        NEAREST,
        FARTHEST,
        LARGEST
    }

    /** When a total is compared with the best. */
    enum Noted {
        ALWAYS,
        BEFORE_MEAL,
        FACING_WALL,
        WALL_IN_REACH,
        EMPTY_IN_REACH
    }

    // By direction, from 0.
    final int[] down = {-1, -1, 0, 1, 1, 1, 0, -1};
    final int[] right = {0, -1, -1, -1, 0, 1, 1, 1};

    // The fish. A set of cells or of fish is a mask, and an angle is in eighths.
    Order order = Order.LOWEST_FIRST;
    int stillFish;
    int closedToFish;
    int angle = 1;
    int firstTry;
    int tries = 8;
    Avoided avoided = Avoided.SHARK;
    Swap swap = Swap.KEEPS_BOTH;
    int skippedDirections;

    /**
     * A scan for the fish that goes on after its move finds it again, if it has reached a later span of this many
     * cells.
     */
    int scanSpan = Sea.CELLS;

    boolean eatenMove;
    boolean turnsAddUp;
    boolean turnForgotten;
    boolean stuckFishTurn;
    boolean avoidEmpty;
    boolean avoidFish;

    // The shark.
    int closedToShark;
    int nearest = 1;
    int reach = 3;
    int meals = Integer.MAX_VALUE;
    int firstFishCounts = 1;
    int extraPoints;
    boolean keepsDirection;
    boolean stopsAtEmpty;
    boolean endsIfNextEmpty;
    boolean firstSwimSkipped;
    boolean swimPerBranch;

    // Faults of the search.
    int pointsHoped = 1000;
    Prey prey = Prey.ALL;
    Noted noted = Noted.ALWAYS;
    boolean placesLeak;
    boolean directionsLeak;
    boolean eatenLeak;
    boolean preyLeaks;
    boolean preyStaysStill;
    boolean totalLeaks;

    SharkRules(Consumer<SharkRules> mistakes) {
        mistakes.accept(this);
    }

    /** The cell so far from another in a direction, or WALL. */
    int step(int cell, int direction, int distance) {
        int row = cell / SIDE + distance * down[direction];
        int column = cell % SIDE + distance * right[direction];
        return row < 0 || row >= SIDE || column < 0 || column >= SIDE ? WALL : row * SIDE + column;
    }

    public Solution solve(int[] numbers) {
        var search = new SharkSearch(this, false);
        search.start(numbers);
        return search.solution();
    }

    /** The first meal, with the whole tree below it. */
    public Meal game(int[] numbers) {
        return new SharkSearch(this, true).start(numbers).get(0);
    }
}

package sharkyut.shark.game;

import static sharkyut.shark.game.Sea.SIDE;

import java.util.function.Consumer;
import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Rules;
import sharkyut.puzzle.Solution;

/**
 * The shark rules as tables and switches. As declared here they are the real game. The constructor lets a caller change
 * them once, to play the game of a program with mistakes.
 */
public final class SharkRules implements Rules {
    public static final SharkRules REAL = new SharkRules(rules -> {});

    public static final int WALL = -1;

    /** The cells that fish keep out of for the shark's sake. */
    public enum Avoided {
        SHARK,
        NOTHING,
        CORNER,
        PREVIOUS_CELL,
        ROW_AND_COLUMN,
        WHOLE_TRAIL
    }

    /** The order in which the fish move. */
    public enum Order {
        LOWEST_FIRST,
        HIGHEST_FIRST,
        BY_CELL,
        AS_IN_INPUT
    }

    /** What becomes of the directions when two fish change places. */
    public enum Swap {
        KEEPS_BOTH,
        EXCHANGES,
        OTHER_TAKES_MOVERS,
        OTHER_TAKES_MOVERS_OLD,
        MOVER_TAKES_OTHERS
    }

    /** Which of the fish ahead the search tries. */
    public enum Prey {
        ALL,
        NEAREST,
        FARTHEST,
        LARGEST
    }

    /** When a total is compared with the best. */
    public enum Noted {
        ALWAYS,
        BEFORE_MEAL,
        FACING_WALL,
        WALL_IN_REACH,
        EMPTY_IN_REACH
    }

    // These are the steps of each direction, counted from 0.
    public final int[] down = {-1, -1, 0, 1, 1, 1, 0, -1};
    public final int[] right = {0, -1, -1, -1, 0, 1, 1, 1};

    // The rules for the fish. A set of cells or of fish is a bit mask, and an angle is in eighths of a turn.
    public Order order = Order.LOWEST_FIRST;
    public int stillFish;
    public int closedToFish;
    public int angle = 1;
    public int firstTry;
    public int tries = 8;
    public Avoided avoided = Avoided.SHARK;
    public Swap swap = Swap.KEEPS_BOTH;
    public int skippedDirections;

    /**
     * A program that looks for a fish cell by cell, and goes on looking after it has moved it, may move it again. With
     * 1 that happens if it lands on any later cell, with 4 in a later row, and with 16 never.
     */
    public int scanSpan = Sea.CELLS;

    public boolean eatenMove;
    public boolean turnsAddUp;
    public boolean turnForgotten;
    public boolean stuckFishTurn;
    public boolean avoidEmpty;
    public boolean avoidFish;

    // The rules for the shark.
    public int closedToShark;
    public int nearest = 1;
    public int reach = 3;
    public int meals = Integer.MAX_VALUE;
    public int firstFishCounts = 1;
    public int extraPoints;
    public boolean keepsDirection;
    public boolean stopsAtEmpty;
    public boolean endsIfNextEmpty;
    public boolean firstSwimSkipped;
    public boolean swimPerBranch;

    // Faults of the search.
    public int pointsHoped = 1000;
    public Prey prey = Prey.ALL;
    public Noted noted = Noted.ALWAYS;
    public boolean placesLeak;
    public boolean directionsLeak;
    public boolean eatenLeak;
    public boolean preyLeaks;
    public boolean preyStaysStill;
    public boolean totalLeaks;

    public SharkRules(Consumer<SharkRules> mistakes) {
        mistakes.accept(this);
    }

    /** The cell at a distance from another in a direction, or WALL. */
    int step(int cell, int direction, int distance) {
        int row = cell / SIDE + distance * down[direction];
        int column = cell % SIDE + distance * right[direction];
        return row < 0 || row >= SIDE || column < 0 || column >= SIDE ? WALL : row * SIDE + column;
    }

    @Override
    public Solution solve(int[] numbers) {
        var search = new SharkSearch(this, false);
        search.start(numbers);
        return search.solution();
    }

    @Override
    public Explanation explain(int[] numbers) {
        return new SharkStory(game(numbers).bestLine());
    }

    /** Plays every branch of a case, and returns the first meal with the whole tree below it. */
    public Meal game(int[] numbers) {
        return new SharkSearch(this, true).start(numbers).get(0);
    }
}

package sharkyut.shark.mistakes;

import static sharkyut.shark.mistakes.SharkMistake.DIRECTIONS_LEAK;
import static sharkyut.shark.mistakes.SharkMistake.ENDS_IF_NEXT_EMPTY;
import static sharkyut.shark.mistakes.SharkMistake.FIRST_FISH_DROPPED;
import static sharkyut.shark.mistakes.SharkMistake.FIRST_FISH_TWICE;
import static sharkyut.shark.mistakes.SharkMistake.FISH_AVOID_CORNER;
import static sharkyut.shark.mistakes.SharkMistake.FISH_IGNORE_SHARK;
import static sharkyut.shark.mistakes.SharkMistake.FOUR_TRIES;
import static sharkyut.shark.mistakes.SharkMistake.STOPS_AT_EMPTY;
import static sharkyut.shark.mistakes.SharkMistake.TURN_90;
import static sharkyut.shark.mistakes.SharkMistake.TURN_FORGOTTEN;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sharkyut.puzzle.Position;
import sharkyut.puzzle.Rules;

/** shark with any set of mistakes; with none, the real game. Each meal gets its own copy of the board. */
public final class SharkModel implements Rules {
    private static final int CELLS = 16;
    private static final int OUTSIDE = -1;
    private static final String ARROWS = "↑↖←↙↓↘→↗";
    private static final int[] ROW_STEP = {-1, -1, 0, 1, 1, 1, 0, -1};
    private static final int[] COLUMN_STEP = {0, -1, -1, -1, 0, 1, 1, 1};

    private final Set<SharkMistake> mistakes;

    public SharkModel(Set<SharkMistake> mistakes) {
        this.mistakes = mistakes;
    }

    @Override
    public Position start(int[] numbers) {
        int[] fishAt = new int[CELLS];
        int[] directions = new int[CELLS + 1];
        for (int cell = 0; cell < CELLS; cell++) {
            fishAt[cell] = numbers[2 * cell];
            directions[fishAt[cell]] = numbers[2 * cell + 1] - 1;
        }
        return new State(null, fishAt, directions, OUTSIDE, 0);
    }

    private boolean has(SharkMistake mistake) {
        return mistakes.contains(mistake);
    }

    private static int step(int cell, int direction) {
        int row = cell / 4 + ROW_STEP[direction];
        int column = cell % 4 + COLUMN_STEP[direction];
        return row < 0 || row > 3 || column < 0 || column > 3 ? OUTSIDE : row * 4 + column;
    }

    private static String place(int cell) {
        return "(" + cell / 4 + "," + cell % 4 + ")";
    }

    private record Swim(int fish, int from, int to, int direction) {
        String inWords() {
            String path = from == to ? " stays at " : " goes from " + place(from) + " to ";
            return "fish " + fish + path + place(to) + " and faces " + ARROWS.charAt(direction);
        }
    }

    /** The shark has just reached a fish. Asking for the next positions eats it and moves the others. */
    private final class State implements Position {
        private final @Nullable State previous;
        private final int[] fishAt;
        private final int[] directions;
        private final int shark;
        private final int eaten;
        private final int points;
        private final List<Swim> swims = new ArrayList<>();
        private int heading;

        State(@Nullable State previous, int[] fishAt, int[] directions, int shark, int times) {
            this.previous = previous;
            this.fishAt = fishAt.clone();
            this.directions = has(DIRECTIONS_LEAK) ? directions : directions.clone();
            this.shark = shark;
            eaten = shark == OUTSIDE ? 0 : fishAt[shark];
            points = eaten * times;
        }

        @Override
        public List<Position> next() {
            if (shark == OUTSIDE) {
                int times = 1 + (has(FIRST_FISH_TWICE) ? 1 : 0) - (has(FIRST_FISH_DROPPED) ? 1 : 0);
                return List.of(new State(this, fishAt, directions, 0, times));
            }
            heading = directions[eaten];
            fishAt[shark] = 0;
            for (int fish = 1; fish <= CELLS; fish++) {
                for (int cell = 0; cell < CELLS; cell++) {
                    if (fishAt[cell] == fish) {
                        swims.add(swim(fish, cell));
                        break;
                    }
                }
            }
            return meals();
        }

        private Swim swim(int fish, int from) {
            int avoided = has(FISH_IGNORE_SHARK) ? OUTSIDE : shark;
            for (int tries = 0; tries < (has(FOUR_TRIES) ? 4 : 8); tries++) {
                int direction = (directions[fish] + tries * (has(TURN_90) ? 2 : 1)) % 8;
                int to = step(from, direction);
                if (to != OUTSIDE && to != (has(FISH_AVOID_CORNER) ? 0 : avoided)) {
                    fishAt[from] = fishAt[to];
                    fishAt[to] = fish;
                    directions[fish] = has(TURN_FORGOTTEN) ? directions[fish] : direction;
                    return new Swim(fish, from, to, directions[fish]);
                }
            }
            return new Swim(fish, from, from, directions[fish]);
        }

        private List<Position> meals() {
            List<Position> meals = new ArrayList<>();
            for (int cell = step(shark, heading); cell != OUTSIDE; cell = step(cell, heading)) {
                if (fishAt[cell] != 0) {
                    meals.add(new State(this, fishAt, directions, cell, 1));
                } else if (has(STOPS_AT_EMPTY) || (has(ENDS_IF_NEXT_EMPTY) && meals.isEmpty())) {
                    break;
                }
            }
            return meals;
        }

        @Override
        public @Nullable Position previous() {
            return previous;
        }

        @Override
        public int score() {
            return previous == null ? 0 : previous.score() + points;
        }

        /** No bound: what leaks into a branch depends on every branch before it. */
        @Override
        public int ceiling() {
            return Integer.MAX_VALUE;
        }

        @Override
        public String choice() {
            String where = shark == OUTSIDE
                    ? ""
                    : " (the shark is at " + place(shark) + " and faces " + ARROWS.charAt(heading) + ")";
            return "meal " + (mealsSoFar() + 1) + where;
        }

        private int mealsSoFar() {
            return previous == null ? 0 : previous.mealsSoFar() + 1;
        }

        @Override
        public String move() {
            return "fish " + eaten + " at " + place(shark) + (points == eaten ? "" : ", counted as " + points);
        }

        @Override
        public List<String> events() {
            return swims.stream().map(Swim::inWords).toList();
        }
    }
}

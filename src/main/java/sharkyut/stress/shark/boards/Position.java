package sharkyut.stress.shark.boards;

import static sharkyut.output.Message.message;

import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sharkyut.output.Message;
import sharkyut.shark.game.Meal;
import sharkyut.shark.game.Move;
import sharkyut.shark.game.Sea;
import sharkyut.shark.game.SharkText;
import sharkyut.stress.shark.boards.Layout.Style;

/** The game after one step of a round. */
public record Position(Round round, int step) {
    public Sea sea() {
        return step == 0 ? round.meal.before() : move().after();
    }

    /** The fish's move that led here. Step 0, the meal, has none. */
    public Move move() {
        return round.meal.moves().get(step - 1);
    }

    /** The fish that is eaten or moves in this step. */
    public int fish() {
        return step == 0 ? round.meal.fish() : move().fish();
    }

    public int shark() {
        return round.meal.cell();
    }

    public boolean has(int fish) {
        return fish != round.meal.fish() && sea().fish(sea().cellOf(fish)) != 0;
    }

    public boolean isEnd() {
        return step == round.meal.moves().size();
    }

    public Position next() {
        return new Position(round, step + 1);
    }

    /** The position before this one. It must not be asked of the first position of the game. */
    public Position previous() {
        return step > 0
                ? new Position(round, step - 1)
                : Objects.requireNonNull(round.parent).end();
    }

    public Layout layout(Style style) {
        IntUnaryOperator fishAt = switch (style) {
            case CLEARS -> cell -> cell == shark() ? 0 : sea().fish(cell);
            case KEEPS_UNDER_SHARK -> cell -> cell == shark() ? round.meal.fish() : sea().fish(cell);
            case KEEPS_AS_GHOST -> sea()::fishOrGhost;
        };
        return Layout.of(fishAt, cell -> 0);
    }

    /** Adds the directions to a board, in two ways: as they are, and once the next fish has turned but not moved. */
    public Stream<Layout> withDirections(Layout places) {
        IntUnaryOperator turned =
                cell -> !isEnd() && cell == next().move().from() ? next().move().direction() : sea().direction(cell);
        return Stream.of(Layout.of(places::fish, sea()::direction), Layout.of(places::fish, turned));
    }

    public static String fishOf(Stream<Meal> meals) {
        return meals.map(meal -> String.valueOf(meal.fish())).collect(Collectors.joining(", "));
    }

    /** Names this moment, such as "meal 2 (eaten: 7, 15), after fish 5 has moved". */
    public Message moment() {
        String eaten = fishOf(round.line().map(earlier -> earlier.meal));
        return message(step == 0 ? "shark.moment.meal" : "shark.moment.move", round.depth, eaten, fish());
    }

    /** What happens in the step that leads here. */
    public Message event() {
        return step == 0 ? SharkText.describe(round.meal) : SharkText.describe(move());
    }

    /** Says what is wrong about this meal: the shark makes it though it may not, or else never tries it. */
    public Message choice() {
        Meal from = previous().round.meal;
        String key = !round.isStray() ? "watch.missed" : fish() == 0 ? "shark.stray.empty" : "shark.stray.fish";
        return message(
                key,
                SharkText.place(from.cell()),
                SharkText.arrow(from.direction()),
                SharkText.place(shark()),
                fish(),
                round.meal.best());
    }
}

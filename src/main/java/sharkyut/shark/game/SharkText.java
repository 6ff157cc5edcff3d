package sharkyut.shark.game;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;
import static sharkyut.shark.game.Sea.CELLS;
import static sharkyut.shark.game.Sea.SIDE;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.shark.game.Move.Ahead;

/** Tells a game as text. */
public final class SharkText {
    /** Korean terminals may draw arrows two columns wide. They do the same to this dot, so the rows still line up. */
    static final String EMPTY = "·";

    private static final String ARROWS = "↑↖←↙↓↘→↗";

    private SharkText() {}

    static String of(SharkStory story, boolean moves) {
        List<Meal> meals = story.meals();
        var text = new StringBuilder(say("shark.start", EMPTY) + "\n");
        text.append(grid(meals.get(0).before(), null, moves));
        for (int i = 0; i < meals.size(); i++) {
            Meal meal = meals.get(i);
            text.append("\n" + say("shark.meal", i + 1, meal.fish(), place(meal.cell()), meal.total()) + "\n");
            if (moves) {
                story.movesAfter(i).forEach(move -> text.append(Columns.hang("", 2, describe(move))));
            }
            text.append(grid(story.boardAfter(i), meal, moves));
            for (Meal option : story.optionsAfter(i)) {
                boolean taken =
                        !story.isLast(i) && option.cell() == meals.get(i + 1).cell();
                String fish = String.format("%2s", option.fish());
                String best = String.format("%3s", option.best());
                text.append("  " + say("shark.option", fish, place(option.cell()), best));
                text.append(taken ? "  <- " + say("shark.taken") + "\n" : "\n");
            }
        }
        return text + "\n" + say("shark.over", story.ending()) + "\n";
    }

    public static String grid(Sea sea, @Nullable Meal meal, boolean numbered) {
        var grid = new StringBuilder();
        for (int cell = 0; cell < CELLS; cell++) {
            String content = sea.fish(cell) == 0
                    ? (numbered ? ".  " : "") + EMPTY
                    : sea.fish(cell) + heading(sea.direction(cell), numbered);
            if (meal != null && cell == meal.cell() && sea.fish(cell) == 0) {
                content = "S" + heading(meal.direction(), numbered);
            }
            grid.append(String.format(numbered ? "%8s" : "%5s", content)).append(cell % SIDE == SIDE - 1 ? "\n" : "");
        }
        return grid.toString();
    }

    private static String heading(int direction, boolean numbered) {
        return (numbered ? " " + direction : "") + arrow(direction);
    }

    public static Message describe(Meal meal) {
        return message("shark.eats", meal.fish(), place(meal.cell()), arrow(meal.direction()), meal.total());
    }

    public static Message describe(Move move) {
        Message goes = move.to() == move.from()
                ? message("shark.stays")
                : move.other() == 0
                        ? message("shark.goes", place(move.to()))
                        : message("shark.swaps", move.other(), place(move.to()));
        String facing = arrow(move.facing());
        if (move.ahead() == Ahead.FREE && move.direction() == move.facing()) {
            return message("shark.straight", move.fish(), place(move.from()), facing, goes);
        }
        Message turns = move.direction() == move.facing()
                ? message("shark.keeps", facing)
                : message("shark.turns", facing, arrow(move.direction()));
        return message(
                "shark.turning", move.fish(), place(move.from()), message("shark.ahead." + move.ahead()), turns, goes);
    }

    public static String arrow(int direction) {
        return ARROWS.substring(direction - 1, direction);
    }

    public static String place(int cell) {
        return "(" + cell / SIDE + "," + cell % SIDE + ")";
    }
}

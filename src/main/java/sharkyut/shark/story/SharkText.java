package sharkyut.shark.story;

import static sharkyut.shark.story.Meal.SIDE;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sharkyut.shark.story.Meal.Fish;
import sharkyut.shark.story.Meal.Option;

/** A game as text. */
final class SharkText {
    private static final String ARROWS = "↑↖←↙↓↘→↗";

    /** Korean terminals may draw arrows two columns wide. They do the same to this dot, so the rows still line up. */
    private static final String EMPTY = "·";

    private SharkText() {}

    static String of(SharkStory story) {
        var text =
                new StringBuilder("Start. A cell is (row,column), from 0. S is the shark; " + EMPTY + " is empty.\n");
        text.append(grid(cells(story.start())));
        List<Meal> meals = story.meals();
        for (int i = 0; i < meals.size(); i++) {
            Meal meal = meals.get(i);
            text.append("\nMeal " + (i + 1) + ": fish " + meal.eaten().number() + " at " + place(meal.cell()));
            text.append(", total " + meal.total() + ". Then the fish move:\n");
            Map<Integer, String> cells = cells(meal.board());
            cells.put(meal.cell(), "S" + arrow(meal.eaten()));
            text.append(grid(cells));
            for (Option option : meal.options()) {
                text.append(String.format(
                        "  next: fish %2s at %s leads to %3s%s\n",
                        option.fish(),
                        place(option.cell()),
                        option.best(),
                        option.cell() == meals.get(i + 1).cell() ? "  <- taken" : ""));
            }
        }
        return text + "\nGame over: " + story.ending() + ".\n";
    }

    private static Map<Integer, String> cells(Map<Integer, Fish> board) {
        Map<Integer, String> cells = new HashMap<>();
        board.forEach((cell, fish) -> cells.put(cell, fish.number() + arrow(fish)));
        return cells;
    }

    private static String grid(Map<Integer, String> cells) {
        var grid = new StringBuilder();
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            String content = cells.getOrDefault(cell, EMPTY);
            grid.append(" ".repeat(5 - content.length())).append(content).append(cell % SIDE == SIDE - 1 ? "\n" : "");
        }
        return grid.toString();
    }

    private static String arrow(Fish fish) {
        return ARROWS.substring(fish.direction() - 1, fish.direction());
    }

    private static String place(int cell) {
        return "(" + cell / SIDE + "," + cell % SIDE + ")";
    }
}

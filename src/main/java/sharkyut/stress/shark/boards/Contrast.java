package sharkyut.stress.shark.boards;

import static sharkyut.output.Message.say;
import static sharkyut.shark.game.Sea.SIDE;

import java.util.List;
import java.util.Map;
import sharkyut.output.Columns;
import sharkyut.shark.game.SharkText;

/**
 * A board as it should be beside the program's. Cells that differ have a star.
 *
 * @param own by cell, the program's own values that are no fish, where those differ
 */
public record Contrast(Layout right, Layout wrong, int shark, Map<Integer, Integer> own) {
    public String text() {
        var text = new StringBuilder("\n" + Columns.pad("  " + say("shark.contrast.right"), SIDE * 6 + 6) + "  "
                + say("shark.contrast.yours") + "\n");
        for (int row = 0; row < SIDE; row++) {
            var line = new StringBuilder();
            for (boolean isOwn : List.of(false, true)) {
                for (int cell = row * SIDE; cell < (row + 1) * SIDE; cell++) {
                    String content = content(isOwn ? wrong : right, cell);
                    boolean isAlike =
                            right.cells().charAt(cell) == wrong.cells().charAt(cell);
                    line.append(String.format("%5s", isOwn && own.containsKey(cell) ? own.get(cell) : content));
                    line.append(isAlike && !own.containsKey(cell) ? " " : "*");
                }
                line.append(" ".repeat(6));
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text + "\n";
    }

    private String content(Layout layout, int cell) {
        if (layout.fish(cell) == 0) {
            return cell == shark ? "S" : ".";
        }
        return layout.fish(cell) + (layout.direction(cell) == 0 ? "" : SharkText.arrow(layout.direction(cell)));
    }
}

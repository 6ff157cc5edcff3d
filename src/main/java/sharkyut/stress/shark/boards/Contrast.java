package sharkyut.stress.shark.boards;

import static sharkyut.output.Message.say;
import static sharkyut.shark.game.Sea.SIDE;

import java.util.List;
import sharkyut.output.Columns;
import sharkyut.shark.game.SharkText;

/** A board as it should be beside the program's. Cells that differ have a star. */
public record Contrast(Layout right, Layout wrong, int shark) {
    public String text() {
        var text = new StringBuilder("\n" + Columns.pad("  " + say("shark.contrast.right"), SIDE * 6 + 6) + "  "
                + say("shark.contrast.yours") + "\n");
        for (int row = 0; row < SIDE; row++) {
            var line = new StringBuilder();
            for (Layout layout : List.of(right, wrong)) {
                for (int cell = row * SIDE; cell < (row + 1) * SIDE; cell++) {
                    line.append(String.format("%5s", content(layout, cell)));
                    line.append(right.cells().charAt(cell) == wrong.cells().charAt(cell) ? " " : "*");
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

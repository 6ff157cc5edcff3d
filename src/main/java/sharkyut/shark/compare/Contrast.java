package sharkyut.shark.compare;

import static sharkyut.output.Message.say;
import static sharkyut.shark.model.Sea.CELLS;
import static sharkyut.shark.model.Sea.SIDE;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sharkyut.output.Columns;
import sharkyut.shark.story.SharkText;

/** A board as it should be beside the program's, and in plain words what differs. */
record Contrast(Layout right, Layout wrong, int shark) {
    String text() {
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
        return text + "\n" + words();
    }

    private String content(Layout layout, int cell) {
        if (layout.fish(cell) == 0) {
            return cell == shark ? "S" : ".";
        }
        return layout.fish(cell) + (layout.direction(cell) == 0 ? "" : SharkText.arrow(layout.direction(cell)));
    }

    private String words() {
        Map<String, List<String>> fishByFate = IntStream.rangeClosed(1, CELLS)
                .boxed()
                .collect(Collectors.groupingBy(
                        this::fate, TreeMap::new, Collectors.mapping(String::valueOf, Collectors.toList())));
        fishByFate.remove("");
        var text = new StringBuilder();
        fishByFate.forEach((fate, fish) -> text.append(
                say("shark.fate." + fate + (fish.size() > 1 ? ".many" : ""), String.join(", ", fish)) + " "));
        return Columns.wrap(text + say("shark.contrast.legend"));
    }

    private String fate(int fish) {
        List<Integer> should = right.cellsOf(fish);
        List<Integer> is = wrong.cellsOf(fish);
        if (is.size() != should.size()) {
            return should.isEmpty() ? "back" : is.isEmpty() ? "gone" : "doubled";
        }
        if (!is.equals(should)) {
            return "misplaced";
        }
        return !is.isEmpty() && right.direction(is.get(0)) != wrong.direction(is.get(0)) ? "turned" : "";
    }
}

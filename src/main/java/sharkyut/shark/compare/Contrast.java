package sharkyut.shark.compare;

import static sharkyut.output.Message.say;
import static sharkyut.shark.model.Sea.CELLS;
import static sharkyut.shark.model.Sea.SIDE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import sharkyut.output.Columns;
import sharkyut.output.Message;

/** A board as it should be beside the program's, and in plain words what differs. */
record Contrast(Layout right, Layout wrong, int shark) {
    /** Shows fish and directions as the program counts them, which is so much less than the input does. */
    String picture(Message heading, int fishLess, IntUnaryOperator ownDirection) {
        boolean directions = IntStream.range(0, CELLS).anyMatch(cell -> right.direction(cell) != 0);
        int width = SIDE * (directions ? 8 : 5) + 6;
        var text = new StringBuilder(
                "\n" + Columns.pad("  " + say("shark.contrast.right"), width) + "  " + heading + "\n");
        for (int row = 0; row < SIDE; row++) {
            String[] sides = {"", ""};
            for (int cell = row * SIDE; cell < (row + 1) * SIDE; cell++) {
                for (int side = 0; side < sides.length; side++) {
                    String content = content(side == 0 ? right : wrong, cell, fishLess, ownDirection);
                    sides[side] += String.format(directions ? "%7s" : "%4s", content)
                            + ((right.differences(wrong) >> cell & 1) == 0 ? " " : "*");
                }
            }
            text.append((Columns.pad(sides[0], width) + sides[1]).stripTrailing())
                    .append('\n');
        }
        return text + "\n";
    }

    private String content(Layout layout, int cell, int fishLess, IntUnaryOperator ownDirection) {
        int direction = layout.direction(cell);
        if (layout.fish(cell) == 0) {
            return cell == shark ? "S" : ".";
        }
        String heading = direction == Layout.NO_DIRECTION ? " ?" : " " + ownDirection.applyAsInt(direction);
        return (layout.fish(cell) - fishLess) + (direction == 0 ? "" : heading);
    }

    String words() {
        Map<String, List<String>> fishByFate = new TreeMap<>();
        for (int fish = 1; fish <= CELLS; fish++) {
            String fate = fate(right.cellsOf(fish), wrong.cellsOf(fish));
            if (!fate.isEmpty()) {
                fishByFate.computeIfAbsent(fate, first -> new ArrayList<>()).add(String.valueOf(fish));
            }
        }
        var text = new StringBuilder();
        fishByFate.forEach((fate, fish) -> text.append(
                say("shark.fate." + fate + (fish.size() > 1 ? ".many" : ""), String.join(", ", fish)) + " "));
        return Columns.wrap(text + say("shark.contrast.legend"));
    }

    private String fate(int[] should, int[] is) {
        if (is.length != should.length) {
            return should.length == 0 ? "back" : is.length == 0 ? "gone" : "doubled";
        }
        if (!Arrays.equals(should, is)) {
            return "misplaced";
        }
        return is.length > 0 && right.direction(is[0]) != wrong.direction(is[0]) ? "turned" : "";
    }
}

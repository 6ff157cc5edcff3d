package sharkyut.stress.shark.watch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import sharkyut.shark.game.Sea;

/** The board that a table of the fish stands for, if two of its fields are a row and a column. */
record FishTable(Column rows, Column columns, List<Column> fields) {
    /** Makes a board of each pair of fields that may be a row and a column, if the first prey is seen to leave it. */
    static List<Column> boardsIn(Collection<Column> all) {
        List<Column> boards = new ArrayList<>();
        for (Column rows : all) {
            List<Column> fields = all.stream()
                    .filter(field -> !field.isGrid() && field.variable().equals(rows.variable()))
                    .toList();
            for (Column columns : fields) {
                if (!rows.isGrid() && !rows.field().equals(columns.field())) {
                    boards.add(new FishTable(rows, columns, fields).board());
                }
            }
        }
        return boards.stream().filter(FishTable::losesFirstPrey).toList();
    }

    private Column board() {
        var board = new Column(rows.variable(), "", true, new TreeMap<>());
        for (Column field : fields) {
            field.samples()
                    .forEach((time, sample) -> board.samples().put(time, new Column.Sample(sample.line(), at(time))));
        }
        return board;
    }

    /** The board at one time. An eaten fish has left the table, or has a number below 0 in it. */
    private int[] at(long time) {
        int[] cells = Column.blank(true);
        for (int fish = 0; fish < Column.TABLE_SIZE; fish++) {
            int entry = fish;
            int row = rows.at(time, fish);
            int column = columns.at(time, fish);
            if (Math.max(row, column) < Column.GRID_SIDE
                    && fields.stream().allMatch(field -> field.at(time, entry) >= 0)) {
                cells[row * Column.GRID_SIDE + column] = fish;
            }
        }
        return cells;
    }

    /** Whether the first change takes away the first prey. If not, the table keeps eaten fish, and is no board. */
    private static boolean losesFirstPrey(Column board) {
        List<int[]> filled = board.samples().values().stream()
                .map(sample ->
                        IntStream.of(sample.numbers()).filter(fish -> fish >= 0).toArray())
                .dropWhile(fish -> fish.length < Sea.CELLS)
                .toList();
        return filled.stream()
                .filter(later -> !Arrays.equals(later, filled.get(0)))
                .limit(1)
                .anyMatch(later -> Arrays.equals(later, Arrays.copyOfRange(filled.get(0), 1, filled.get(0).length)));
    }
}

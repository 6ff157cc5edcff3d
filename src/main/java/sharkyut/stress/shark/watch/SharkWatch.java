package sharkyut.stress.shark.watch;

import static sharkyut.output.Message.say;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import sharkyut.judge.language.SourceFile;
import sharkyut.output.Columns;
import sharkyut.shark.game.Meal;
import sharkyut.shark.game.Sea;
import sharkyut.shark.game.SharkRules;
import sharkyut.stress.WatchResult;
import sharkyut.stress.shark.boards.Contrast;
import sharkyut.stress.shark.boards.Frame;
import sharkyut.stress.shark.boards.Layout;
import sharkyut.stress.shark.boards.Layout.Style;
import sharkyut.stress.shark.boards.Round;
import sharkyut.stress.shark.watch.Difference.Stage;
import sharkyut.stress.watch.Watcher;

/** Follows a program's board through its counterexample. A table of the fish stands in if no grid holds the board. */
public final class SharkWatch {
    private SharkWatch() {}

    public static WatchResult of(Watcher watcher) throws IOException {
        var variables = new Variables();
        boolean cutShort = !watcher.recordBoards(variables::see);
        int[] numbers = watcher.failure().testCase().numbers();
        var first = new Round(SharkRules.REAL.game(numbers), null);
        List<Column> columns = new ArrayList<>(variables.columns());
        WatchResult result = among(columns, first, watcher, cutShort);
        if (result.foundVariable()) {
            return result;
        }
        columns.addAll(FishTable.boardsIn(variables.columns()));
        return among(columns, first, watcher, cutShort);
    }

    /** Whether a slip in any stage can show: the search branches, and the best game needs the shark's whole reach. */
    public static boolean isTelling(Meal first) {
        List<Meal> line = first.bestLine();
        return line.stream().anyMatch(meal -> meal.next().size() > 1)
                && IntStream.range(1, line.size())
                        .anyMatch(i -> line.get(i).cell() == line.get(i - 1).ahead(Sea.SIDE - 1));
    }

    private static WatchResult among(Collection<Column> columns, Round first, Watcher watcher, boolean cutShort) {
        Timeline board = Timeline.best(columns, first).orElse(null);
        if (board == null) {
            return misread(columns, first, watcher.source());
        }
        String name = board.column().name();
        return new Departure(board, board.match(), new Causes(board, Trait.among(columns, board)))
                .firstDifference(watcher.failure().answer(), cutShort)
                .map(difference -> difference.in(name, watcher.source()))
                .orElse(WatchResult.unclear(Columns.wrap(say("watch.unclear", name)), Set.of()));
    }

    /** No variable ever holds the input. If a grid comes to have all the fish all the same, the input was misread. */
    private static WatchResult misread(Collection<Column> columns, Round first, SourceFile source) {
        Layout input = first.start().layout(Style.KEEPS_AS_GHOST);
        for (Column grid : columns.stream().filter(Column::isGrid).toList()) {
            for (Frame frame : Timeline.Way.ALL.stream()
                    .flatMap(way -> way.frames(grid).stream())
                    .toList()) {
                if (frame.layout().living() == input.living()) {
                    String text = Columns.wrap(say("watch.input", grid.name()))
                            + new Contrast(input, frame.layout(), 0, Map.of()).text();
                    return new Difference(Stage.INPUT, 0, (int) frame.line(), 0, 0, text).in(grid.name(), source);
                }
            }
        }
        return WatchResult.nothing(say("watch.no-board"));
    }
}

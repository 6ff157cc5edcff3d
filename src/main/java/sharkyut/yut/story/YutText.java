package sharkyut.yut.story;

import java.util.ArrayList;
import java.util.List;
import sharkyut.yut.story.Turn.Block;

/** A game as text. */
final class YutText {
    private static final String MAP = """
            16 -------> 18 -------> 20 --------> 22 -------> 24   A square scores the
            ^                       ||                       v    number in its name.
            14                      B22                      26
            ^                       v                        v    A move that begins on
            12                      B24                      28   10, 20 or 30 must take
            ^                       v                        v    the double line.
            10 => A13 > A16 > A19 > D25 < C26 < C27 < C28 <= 30
            ^                       v                        v
            8                       D30                      32
            ^                       v                        v
            6                       D35                      34
            ^                       v                        v
            4 <- 2 <- start         40 <-------- 38 <------- 36
                                    v
                                    finish

            """;

    private static final String HEADING = "turn roll piece  from   to     points total  pieces 1 to 4 stand on\n";

    private YutText() {}

    static String of(List<Turn> turns) {
        var text = new StringBuilder(MAP + HEADING);
        for (int i = 0; i < turns.size(); i++) {
            Turn turn = turns.get(i);
            List<Object> cells = new ArrayList<>(
                    List.of(i + 1, turn.roll(), turn.piece(), turn.from(), turn.to(), turn.points(), turn.total()));
            cells.addAll(turn.squares());
            text.append(String.format("%4s %4s %5s  %-6s %-6s %6s %5s  %-6s %-6s %-6s %s\n", cells.toArray()));
            for (Block block : turn.blocks()) {
                text.append(String.format(
                        "%15s  %-6s %-6s blocked by piece %s\n",
                        block.piece(), block.from(), block.to(), block.blocker()));
            }
        }
        return text + "\n";
    }
}

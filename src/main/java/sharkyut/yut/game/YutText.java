package sharkyut.yut.game;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;
import static sharkyut.output.Message.word;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.yut.game.Turn.Block;

/** Tells a game as text. */
public final class YutText {
    private static final String MAP = """
            16 -------> 18 -------> 20 --------> 22 -------> 24
            ^                       ||                       v
            14                      B22                      26
            ^                       v                        v
            12                      B24                      28
            ^                       v                        v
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

    private YutText() {}

    static String map() {
        return MAP.replace("start", Columns.pad(name("start"), 5)).replace("finish", name("finish"))
                + Columns.wrap(say("yut.legend")) + "\n";
    }

    static String name(String square) {
        return word(square).toString();
    }

    public static String names(List<String> squares) {
        return squares.stream().map(YutText::name).collect(Collectors.joining(", "));
    }

    static Message describe(Turn turn) {
        return message(
                turn.skipped() ? "yut.skips" : "yut.move",
                turn.piece(),
                word(turn.from()),
                word(turn.to()),
                turn.points());
    }

    /** The squares that a move is between, as two columns. */
    private static String columns(String from, String to) {
        return Columns.pad(name(from), 7) + Columns.pad(name(to), 6);
    }

    /** Lists the turns. The label turns a piece's number into the one that the reader knows it by. */
    public static String table(List<Turn> turns, IntUnaryOperator label) {
        var text = new StringBuilder(say("yut.heading") + "\n");
        for (int i = 0; i < turns.size(); i++) {
            Turn turn = turns.get(i);
            String squares = turn.squares().stream()
                    .map(square -> Columns.pad(name(square), 6))
                    .collect(Collectors.joining(" "));
            text.append(String.format(
                    "%4s %4s %5s  %s %6s %5s  %s\n",
                    i + 1,
                    turn.roll(),
                    label.applyAsInt(turn.piece()),
                    columns(turn.from(), turn.skipped() ? "skip" : turn.to()),
                    turn.points(),
                    turn.total(),
                    squares.strip()));
            for (Block block : turn.blocks()) {
                String cause = say("yut.blocked-by", label.applyAsInt(block.blocker()));
                text.append(String.format(
                        "%15s  %s %s\n", label.applyAsInt(block.piece()), columns(block.from(), block.to()), cause));
            }
        }
        return text.toString();
    }
}

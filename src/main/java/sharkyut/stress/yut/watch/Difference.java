package sharkyut.stress.yut.watch;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;
import static sharkyut.output.Message.word;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.stress.Finding;
import sharkyut.yut.Yut;
import sharkyut.yut.game.Routes;
import sharkyut.yut.game.Turn;
import sharkyut.yut.game.Turn.Block;
import sharkyut.yut.game.YutGame;
import sharkyut.yut.game.YutRules;
import sharkyut.yut.game.YutText;

/**
 * Where a watched program's totals leave the real game's.
 *
 * @param line the pieces chosen, up to the choice in question. If no choice gives the total, up to the position before
 * @param before the last total that was right
 * @param after the total that the program held next, or for a skipped move, the one that it never held
 */
@SuppressWarnings("ArrayRecordComponent") // differences are never compared
public record Difference(Stage stage, String variable, int[] rolls, List<Integer> line, int before, int after)
        implements Finding {
    /** Scripts rely on these names, in lower case. */
    public enum Stage {
        TRACK,
        COLLISION,
        SKIPPED,
        STATE
    }

    /** The turn in question, from 0, its squares where they are known, and what was seen and follows from it. */
    private record Seen(int turn, String from, String to, String sentences, String cause) {}

    @Override
    public Map<String, Object> fields() {
        Seen seen = seen();
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("stage", name());
        fields.put("variable", variable);
        fields.put("input", input());
        if (stage != Stage.STATE) {
            fields.put("turn", seen.turn + 1);
            fields.put("from", seen.from);
            fields.put("to", seen.to);
        }
        return fields;
    }

    /** The report's section about it. If a right program can have it too, that says the one way in which it can. */
    String text(boolean mayBeRight) {
        Seen seen = seen();
        YutGame game = YutRules.REAL.play(rolls, line);
        List<Turn> earlier =
                game.turns().stream().limit(seen.turn).map(Turn::withoutBlocks).toList();
        String standing = seen.turn == rolls.length
                ? say("yut.watch.over")
                : say("yut.watch.standing", seen.turn + 1, rolls[seen.turn], YutText.names(game.squares(seen.turn)));
        String unless = say(stage == Stage.SKIPPED ? "yut.watch.unless-cut" : "yut.watch.unless-discarded");
        boolean mayBeLeftOver = stage == Stage.COLLISION || stage == Stage.SKIPPED;
        return Columns.wrap(say("yut.watch.input", variable)) + "\n" + input() + "\n"
                + (earlier.isEmpty() ? "" : YutText.table(earlier, piece -> piece) + "\n")
                + Columns.wrap(standing + " " + seen.sentences + (mayBeRight ? " " + unless : ""))
                + Columns.wrap(say("yut.watch.check." + seen.cause))
                + (mayBeLeftOver ? Columns.wrap(say("yut.left-behind")) : "");
    }

    @Override
    public Message cause() {
        Seen seen = seen();
        return message("yut.watch.cause." + seen.cause, word(seen.from), word(seen.to));
    }

    private String name() {
        return stage.name().toLowerCase(Locale.ROOT);
    }

    private String input() {
        return new Yut().format().write(rolls);
    }

    private Seen seen() {
        YutGame game = YutRules.REAL.play(rolls, line);
        Block refused = game.refused();
        if (refused != null) {
            boolean moves = stage == Stage.COLLISION && after == before + Routes.POINTS[Routes.at(refused.to())];
            String rule = stage == Stage.COLLISION
                    ? say("yut.watch.blocked", word(refused.from()), word(refused.to())) + " "
                    : "";
            String did = say(moves ? "yut.watch.collides" : "yut.watch.spends", variable, before, after);
            return new Seen(line.size() - 1, refused.from(), refused.to(), rule + did, moves ? name() : "spent");
        }
        return stage == Stage.STATE
                ? new Seen(line.size(), "", "", say("yut.watch.state", variable, after), name())
                : unseenMove(game.turns());
    }

    /** A move to the finish scores nothing, so it is in question together with the skipped move after it. */
    private Seen unseenMove(List<Turn> turns) {
        int turn = turns.size() - 1;
        Turn last = turns.get(turn);
        while (turn > 0 && turns.get(turn - 1).points() == 0) {
            turn--;
        }
        Turn move = turns.get(turn);
        String rule = say("yut.watch.may-go", word(move.from()), word(move.to()), move.total());
        String then =
                move.equals(last) ? "" : " " + say("yut.watch.then", word(last.from()), word(last.to()), last.total());
        // A debugger misses the last rise of a game that is then broken off, so a fall may be the next move's doing.
        String what = stage == Stage.TRACK && after < before ? "fall" : name();
        String did = say("yut.watch." + what, variable, before, after);
        return new Seen(turn, move.from(), move.to(), rule + then + " " + did, what);
    }
}

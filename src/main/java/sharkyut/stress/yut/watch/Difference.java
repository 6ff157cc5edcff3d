package sharkyut.stress.yut.watch;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;
import static sharkyut.output.Message.word;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import sharkyut.input.Format;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.stress.Finding;
import sharkyut.stress.Finding.Weight;
import sharkyut.stress.naming.Mistake;
import sharkyut.stress.naming.Part;
import sharkyut.stress.yut.mistakes.YutMistakes;
import sharkyut.yut.game.Turn;
import sharkyut.yut.game.Turn.Block;
import sharkyut.yut.game.YutGame;
import sharkyut.yut.game.YutRules;
import sharkyut.yut.game.YutText;

/**
 * Where a watched program's totals leave the real game's.
 *
 * @param line the pieces chosen, up to the move in question. For a wrong state, up to the position before it
 * @param before the last total that was right
 * @param after the total that the program held next, or for a skipped move, the one that it never held
 */
@SuppressWarnings("ArrayRecordComponent") // differences are never compared
record Difference(Stage stage, int[] rolls, List<Integer> line, int before, int after) {
    /** Scripts rely on these names, in lower case. */
    enum Stage {
        TRACK,
        COLLISION,
        SKIPPED,
        STATE
    }

    Finding in(String variable, Format format, Weight weight) {
        String name = stage.name().toLowerCase(Locale.ROOT);
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("stage", name);
        fields.put("variable", variable);
        fields.put("input", format.write(rolls));
        YutGame game = YutRules.REAL.play(rolls, line);
        int turn = turn(game);
        Seen seen = seen(game, turn, variable);
        if (stage != Stage.STATE) {
            fields.put("turn", turn + 1);
            fields.put("from", seen.from);
            fields.put("to", seen.to);
        }
        List<Turn> earlier =
                game.turns().stream().limit(turn).map(Turn::withoutBlocks).toList();
        String text = Columns.wrap(say("yut.watch.input", variable)) + "\n" + format.write(rolls) + "\n"
                + (turn == 0 ? "" : YutText.table(earlier, piece -> piece) + "\n")
                + Columns.wrap(seen.sentences)
                + Columns.wrap(say("yut.watch.check." + name));
        Message cause = message("yut.watch.cause." + name, word(seen.from), word(seen.to));
        return new Finding(fields, text, cause, this::agreesWith, weight);
    }

    private record Seen(String from, String to, String sentences) {}

    /**
     * The turn in question, from 0. A move to the finish scores nothing, so it is in question with the one after it.
     */
    private int turn(YutGame game) {
        int turn = stage == Stage.STATE ? line.size() : line.size() - 1;
        while (stage == Stage.SKIPPED && turn > 0 && game.turns().get(turn - 1).points() == 0) {
            turn--;
        }
        return turn;
    }

    private Seen seen(YutGame game, int turn, String variable) {
        if (stage == Stage.STATE) {
            String key = after < before ? "yut.watch.falls" : "yut.watch.state";
            return new Seen(
                    "", "", (after < before ? "" : standing(game, turn) + " ") + say(key, variable, before, after));
        }
        Block refused = game.refused();
        if (refused != null) {
            int points = Integer.parseInt(refused.to().replaceAll("\\D", ""));
            String did =
                    say(after == before + points ? "yut.watch.collides" : "yut.watch.spends", variable, before, after);
            return new Seen(
                    refused.from(),
                    refused.to(),
                    standing(game, turn) + " " + say("yut.watch.blocked", word(refused.from()), word(refused.to()))
                            + " " + did);
        }
        Turn move = game.turns().get(turn);
        Turn last = game.turns().get(line.size() - 1);
        String rule = say(
                stage == Stage.TRACK ? "yut.watch.goes" : "yut.watch.may-go",
                word(move.from()),
                word(move.to()),
                move.total());
        String then = turn == line.size() - 1
                ? ""
                : " " + say("yut.watch.then", word(last.from()), word(last.to()), last.total());
        String did = stage == Stage.TRACK
                ? "yut.watch.instead"
                : then.isEmpty() ? "yut.watch.never" : "yut.watch.never-both";
        return new Seen(
                move.from(),
                move.to(),
                standing(game, turn) + " " + rule + then + " " + say(did, variable, before, after));
    }

    private String standing(YutGame game, int turn) {
        String squares = game.squares(turn).stream()
                .map(square -> word(square).toString())
                .collect(Collectors.joining(", "));
        return turn == rolls.length ? say("yut.watch.over") : say("yut.watch.standing", turn + 1, rolls[turn], squares);
    }

    /** The model plays a line without searching, so a mistake in the search cannot be held against it. */
    private boolean agreesWith(List<Mistake> mistakes) {
        if (stage == Stage.STATE
                || (stage != Stage.TRACK && mistakes.stream().anyMatch(mistake -> mistake.part() == Part.UNDO))) {
            return true;
        }
        return YutMistakes.ALL.apply(mistakes).playsOtherwise(rolls, line);
    }
}

package sharkyut.yut.game;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.word;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.function.IntUnaryOperator;
import sharkyut.output.Message;
import sharkyut.puzzle.Explanation;
import sharkyut.yut.game.Turn.Block;

/** A game, told as text, JSON or a picture. */
public record YutStory(YutGame game) implements Explanation {
    /** What a turn did, or why it could not be made. */
    public Message what(int turn) {
        Block refused = turn == game.turns().size() ? game.refused() : null;
        if (turn < game.turns().size()) {
            return YutText.describe(game.turns().get(turn));
        }
        return refused == null ? message("stress.game-over") : refusal(refused, piece -> piece);
    }

    public Message when(int turn) {
        return message("yut.turn", turn + 1, game.roll(turn), YutText.names(game.squares(turn)));
    }

    /** Says why a move is refused. The label turns a piece's number into the one that the reader knows it by. */
    public Message refusal(Block block, IntUnaryOperator label) {
        int piece = label.applyAsInt(block.piece());
        if (block.blocker() == 0) {
            String key = block.from().equals("finish")
                    ? "yut.finished"
                    : block.to().isEmpty() ? "yut.barred" : "yut.barred-to";
            return message(key, piece, word(block.from()), word(block.to()));
        }
        String where = game.squares(game.turns().size()).get(block.blocker() - 1);
        return message(
                "yut.blocked",
                piece,
                word(block.from()),
                word(block.to()),
                label.applyAsInt(block.blocker()),
                word(where));
    }

    @Override
    public String text(boolean moves) {
        return YutText.map() + YutText.table(game.turns(), piece -> piece) + "\n";
    }

    @Override
    public String svg(String title) {
        return YutPicture.of(game, title);
    }

    @Override
    public void writeSteps(JsonGenerator json, boolean moves) throws IOException {
        for (Turn turn : game.turns()) {
            json.writeStartObject();
            json.writeNumberField("roll", turn.roll());
            json.writeNumberField("piece", turn.piece());
            json.writeStringField("from", turn.from());
            json.writeStringField("to", turn.to());
            json.writeNumberField("points", turn.points());
            json.writeNumberField("total", turn.total());
            json.writeEndObject();
        }
    }
}

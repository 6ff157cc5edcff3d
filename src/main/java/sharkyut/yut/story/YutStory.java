package sharkyut.yut.story;

import static sharkyut.output.Message.message;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import sharkyut.output.Message;
import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Step;
import sharkyut.yut.model.Turn;
import sharkyut.yut.model.Turn.Block;
import sharkyut.yut.model.YutGame;

/** A game, told in each of the forms. */
record YutStory(YutGame game) implements Explanation {
    @Override
    public List<Integer> choices() {
        return game.turns().stream().map(turn -> turn.piece() - 1).toList();
    }

    @Override
    public List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        for (Turn turn : game.turns()) {
            steps.add(new Step(
                    when(steps.size()), message("yut.move", turn.piece(), turn.from(), turn.to(), turn.points())));
        }
        Block refused = game.refused();
        if (refused != null) {
            steps.add(new Step(when(steps.size()), refusal(refused, piece -> piece)));
        }
        return steps;
    }

    Message when(int turn) {
        return message("yut.turn", turn + 1, game.roll(turn), String.join(", ", game.squares(turn)));
    }

    /** The pieces are called by whatever numbers the reader knows them by. */
    Message refusal(Block block, IntUnaryOperator label) {
        int piece = label.applyAsInt(block.piece());
        if (block.blocker() == 0) {
            return message(block.from().equals("finish") ? "yut.finished" : "yut.barred", piece, block.from());
        }
        String where = game.squares(game.turns().size()).get(block.blocker() - 1);
        return message("yut.blocked", piece, block.from(), block.to(), label.applyAsInt(block.blocker()), where);
    }

    @Override
    public Set<Message> traits() {
        Set<Message> traits = new LinkedHashSet<>();
        for (Turn turn : game.turns()) {
            if (List.of("10", "20", "30").contains(turn.from())) {
                traits.add(message("yut.trait.shortcut", turn.from()));
            }
            if (!turn.blocks().isEmpty()) {
                traits.add(message("yut.trait.blocked"));
            }
            traits.add(message("yut.trait.lands", turn.to()));
            traits.add(message("yut.trait.piece", turn.piece()));
        }
        return traits;
    }

    @Override
    public String text(boolean moves) {
        return YutText.map() + YutText.table(game.turns(), piece -> piece) + "\n";
    }

    @Override
    public String svg() {
        return YutPicture.of(game);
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

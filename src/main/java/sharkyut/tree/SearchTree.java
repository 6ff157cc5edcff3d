package sharkyut.tree;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import sharkyut.output.Columns;
import sharkyut.output.JsonLine;
import sharkyut.output.Message;
import sharkyut.tree.Event.Kind;

/** The steps of one search, in order. "Spared" is how many nodes the plain search would visit in what is left out. */
public final class SearchTree {
    private static final JsonLine.Fields NO_FIELDS = json -> {};

    private final List<Event> events = new ArrayList<>();
    private final Message legend;
    private int depth;
    private int total;
    private long nodes;

    /** The legend says how the puzzle's places are written. */
    public SearchTree(Message legend) {
        this.legend = legend;
    }

    public void move(int score, Message text, Message label, JsonLine.Fields fields) {
        total = score;
        add(Kind.MOVE, text, label, fields, 0);
        depth++;
    }

    public void undo(int score, Message text) {
        depth--;
        total = score;
        add(Kind.UNDO, text, 0);
    }

    public void best() {
        add(Kind.BEST, message("tree.best", total), 0);
    }

    public void remark(Message text) {
        add(Kind.REMARK, text, 0);
    }

    public void alike(Message text, long spared) {
        add(Kind.ALIKE, text, spared);
    }

    private void add(Kind kind, Message text, long spared) {
        add(kind, text, text, NO_FIELDS, spared);
    }

    private void add(Kind kind, Message text, Message label, JsonLine.Fields fields, long spared) {
        events.add(new Event(kind, depth, total, text, label, fields, spared));
    }

    /** The text says what is cut, and why. */
    public void cutByBound(Message text, int ceiling, int best, long spared) {
        add(Kind.BOUND, text, message("tree.label.bound", ceiling, best), bound(ceiling), spared);
    }

    public void cutAtWall() {
        add(Kind.WALL, message("tree.wall"), message("tree.label.wall"), bound(total), 0);
    }

    public void cutAsSeen(int earlier, long spared) {
        JsonLine.Fields reason = json -> json.writeStringField("reason", "seen");
        add(Kind.SEEN, message("tree.seen", earlier), message("tree.label.seen", earlier), reason, spared);
    }

    private static JsonLine.Fields bound(int ceiling) {
        return json -> {
            json.writeStringField("reason", "bound");
            json.writeNumberField("ceiling", ceiling);
        };
    }

    /** Ends the tree with the engine's own count of its nodes. */
    public SearchTree visited(long count) {
        nodes = count;
        return this;
    }

    public String text() {
        var text = new StringBuilder(Columns.wrap(legend));
        events.forEach(event -> text.append("| ".repeat(event.depth()) + event.text() + "\n"));
        text.append("\n").append(Columns.wrap(comparison()));
        for (Kind kind : List.of(Kind.ALIKE, Kind.BOUND, Kind.WALL, Kind.SEEN)) {
            LongSummaryStatistics uses = events.stream()
                    .filter(event -> event.kind() == kind)
                    .mapToLong(Event::spared)
                    .summaryStatistics();
            if (uses.getCount() > 0) {
                text.append(Columns.hang("-", 2, say("tree.use." + kind, uses.getCount(), uses.getSum())));
            }
        }
        return text.toString();
    }

    /** Each node of the plain search is either visited, or spared by just one step. */
    private String comparison() {
        return say(
                "tree.nodes",
                nodes,
                nodes + events.stream().mapToLong(Event::spared).sum());
    }

    /** Writes an object for each move, undo, new best and cut. */
    public void writeEvents(JsonGenerator json) throws IOException {
        for (Event event : events) {
            Kind kind = event.kind();
            if (kind != Kind.REMARK && kind != Kind.ALIKE) {
                json.writeStartObject();
                json.writeStringField(
                        "event", kind.isCut() ? "cut" : kind.name().toLowerCase(Locale.ROOT));
                event.fields().write(json);
                json.writeNumberField("total", event.total());
                json.writeEndObject();
            }
        }
    }

    public String svg(String title) {
        return new TreePicture(events).draw(title, comparison(), legend.toString());
    }
}

package sharkyut.tree;

import static sharkyut.output.Message.say;
import static sharkyut.output.Storyboard.FAINT;
import static sharkyut.output.Storyboard.INK;
import static sharkyut.output.Storyboard.PAPER;
import static sharkyut.output.Storyboard.SHADE;
import static sharkyut.output.Storyboard.TRAIL;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sharkyut.output.Point;
import sharkyut.output.Storyboard;
import sharkyut.tree.Event.Kind;

/** A search with a column for each depth. Each column reads downwards in the order of the search. */
final class TreePicture {
    private static final int WIDTH = 124;
    private static final int HEIGHT = 32;
    private static final int COLUMN = WIDTH + 20;
    private static final int ROW = HEIGHT + 10;

    /** The captions need this many columns. */
    private static final int FEWEST_COLUMNS = 7;

    /** A move or a cut, and the move that it follows. */
    private record Box(Event event, int row, @Nullable Box parent) {}

    private final List<Box> boxes = new ArrayList<>();
    private final List<Box> bests = new ArrayList<>();
    private final Map<Integer, Integer> rowsByColumn = new HashMap<>();
    private List<Box> bestLine = List.of();

    TreePicture(List<Event> events) {
        Deque<Box> line = new ArrayDeque<>();
        for (Event event : events) {
            if (event.kind() == Kind.MOVE) {
                line.push(place(event, line.peek()));
            } else if (event.kind() == Kind.UNDO) {
                line.pop();
            } else if (event.kind() == Kind.BEST) {
                bests.add(line.element());
                bestLine = List.copyOf(line);
            } else if (event.kind().isCut()) {
                place(event, line.peek());
            }
        }
    }

    /** A box goes as high as it can. A move stays below the branches of the moves above it, so no lines cross. */
    private Box place(Event event, @Nullable Box parent) {
        int row = Math.max(parent == null ? 0 : parent.row(), rowsByColumn.getOrDefault(event.depth(), 0));
        if (event.kind() == Kind.MOVE) {
            row = Math.max(row, rowsByColumn.getOrDefault(event.depth() + 1, 0));
        }
        rowsByColumn.put(event.depth(), row + 1);
        var box = new Box(event, row, parent);
        boxes.add(box);
        return box;
    }

    String draw(String title, String comparison, String legend) {
        int columns = Math.max(FEWEST_COLUMNS, rowsByColumn.size());
        var layout = new Storyboard.Layout(1, columns * COLUMN, Collections.max(rowsByColumn.values()) * ROW);
        var picture = new Storyboard(title, say("picture.tree-legend"), 1, layout);
        Point corner = picture.panel(comparison, legend);
        boxes.forEach(box -> picture.line(branch(box, corner), FAINT, 1));
        for (Box box : bestLine) {
            picture.line(branch(box, corner), TRAIL, 6);
            picture.box(centre(box, corner), WIDTH + 6, HEIGHT + 6, TRAIL, TRAIL);
        }
        boxes.forEach(box -> drawBox(box, centre(box, corner), picture));
        return picture.finish();
    }

    private void drawBox(Box box, Point centre, Storyboard picture) {
        Event event = box.event();
        boolean isCut = event.kind().isCut();
        boolean isBest = bests.contains(box);
        picture.box(centre, WIDTH, HEIGHT, isCut ? SHADE : isBest ? INK : PAPER, isCut ? SHADE : INK);
        Point place = centre.plus(0, -7);
        for (String words : event.label().toString().lines().toList()) {
            picture.label(place, 11, isBest ? PAPER : INK, words);
            place = place.plus(0, 14);
        }
    }

    /** The way to a box: from the move before it, down the gap between their columns. */
    private static List<Point> branch(Box box, Point corner) {
        Point to = centre(box, corner);
        Point from = box.parent() == null ? to : centre(box.parent(), corner);
        double gap = (from.x() + to.x()) / 2;
        return List.of(from, new Point(gap, from.y()), new Point(gap, to.y()), to);
    }

    private static Point centre(Box box, Point corner) {
        return corner.plus(box.event().depth() * COLUMN + WIDTH / 2.0, (box.row() + 0.5) * ROW);
    }
}

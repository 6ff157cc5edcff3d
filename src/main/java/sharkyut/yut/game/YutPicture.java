package sharkyut.yut.game;

import static sharkyut.output.Message.say;
import static sharkyut.output.Storyboard.FAINT;
import static sharkyut.output.Storyboard.INK;
import static sharkyut.output.Storyboard.PAPER;
import static sharkyut.output.Storyboard.SHADE;
import static sharkyut.output.Storyboard.TRAIL;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sharkyut.output.Point;
import sharkyut.output.Storyboard;

/** A game as a storyboard: the board after each roll. The ring runs clockwise, with 40 at the bottom. */
final class YutPicture {
    private static final int RING = 164;
    private static final int SQUARE = 12;
    private static final List<List<String>> ROADS = List.of(
            List.of("start 2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 finish".split(" ")),
            List.of("10", "A13", "A16", "A19", "D25"),
            List.of("20", "B22", "B24", "D25"),
            List.of("30", "C28", "C27", "C26", "D25"),
            List.of("D25", "D30", "D35", "40"));

    private final Storyboard picture;
    private final Map<String, Point> places = new LinkedHashMap<>();

    private YutPicture(Storyboard picture, Point centre) {
        this.picture = picture;
        for (int step = 1; step <= 20; step++) {
            places.put(String.valueOf(2 * step), centre.polar(RING, 180 - 18 * step));
        }
        places.put("start", place("2").plus(-22, 46));
        places.put("finish", place("40").plus(0, 40));
        places.put("D25", centre);
        for (List<String> road : ROADS.subList(1, ROADS.size())) {
            Point from = place(road.get(0));
            double angle = from.angleTo(place(road.get(road.size() - 1)));
            for (int i = 1; i < road.size() - 1; i++) {
                places.put(road.get(i), from.polar(RING * i / (road.size() - 1.0), angle));
            }
        }
    }

    static String of(YutGame game, String title) {
        List<Turn> turns = game.turns();
        var picture = new Storyboard(
                title, say("picture.yut-legend"), turns.size(), new Storyboard.Layout(3, 2 * RING + 40, 2 * RING + 74));
        for (int i = 0; i < turns.size(); i++) {
            Turn turn = turns.get(i);
            Point corner = picture.panel(
                    say("picture.turn", i + 1, turn.roll(), turn.total()),
                    YutText.describe(turn).toString());
            new YutPicture(picture, corner.plus(RING + SQUARE, RING + 22)).draw(turn);
        }
        return picture.finish();
    }

    private void draw(Turn turn) {
        picture.line(turn.path().stream().map(this::place).toList(), TRAIL, 2 * SQUARE + 7);
        ROADS.forEach(this::drawRoad);
        places.keySet().forEach(square -> drawSquare(square, turn));
        turn.squares().stream().distinct().forEach(square -> drawTag(square, turn.squares()));
    }

    private void drawRoad(List<String> road) {
        List<Point> points = road.stream().map(this::place).toList();
        if (road.get(0).equals("start")) {
            picture.line(points, FAINT, 1);
        } else { // a shortcut is a double line, as in the text
            picture.line(points, INK, 5);
            picture.line(points, PAPER, 3);
        }
        for (int i = 1; i < road.size(); i++) {
            Point to = place(road.get(i));
            double angle = place(road.get(i - 1)).angleTo(to);
            picture.arrowhead(to.polar(-SQUARE, angle), angle, 8, INK);
        }
    }

    private void drawSquare(String square, Turn turn) {
        boolean reached = square.equals(turn.to());
        String fill = turn.squares().contains(square) ? SHADE : PAPER;
        if (square.equals("start") || square.equals("finish")) {
            picture.box(place(square), 40, 2 * SQUARE, reached ? INK : fill, INK);
        } else {
            boolean forks = List.of("10", "20", "30").contains(square);
            if (Character.isLetter(square.charAt(0))) {
                picture.box(place(square), 2 * SQUARE + 1, 2 * SQUARE - 4, reached ? INK : fill, INK);
            } else {
                picture.disc(place(square), SQUARE, reached ? INK : fill, INK, forks ? 3 : 1);
            }
        }
        picture.label(place(square), 10, reached ? PAPER : INK, YutText.name(square));
    }

    private void drawTag(String square, List<String> squares) {
        String pieces = IntStream.range(0, squares.size())
                .filter(piece -> squares.get(piece).equals(square))
                .mapToObj(piece -> String.valueOf(piece + 1))
                .collect(Collectors.joining(" "));
        int width = 8 + 6 * pieces.length();
        Point centre = switch (square) {
            case "start" -> place(square).plus(-22 - width / 2.0, 0);
            case "finish" -> place(square).plus(22 + width / 2.0, 0);
            default -> place(square).plus(SQUARE + 1, -SQUARE - 2);
        };
        picture.box(centre, width, 14, INK, PAPER);
        picture.label(centre, 11, PAPER, pieces);
    }

    private Point place(String square) {
        return Objects.requireNonNull(places.get(square));
    }
}

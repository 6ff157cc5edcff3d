package sharkyut.diagnosis;

import java.util.ArrayList;
import java.util.List;
import sharkyut.puzzle.Position;
import sharkyut.puzzle.Rules;

/**
 * Finds the step at which a mistake and the real rules part ways. Whichever scores more has a best line that the other
 * cannot play to its end: follow that line under the other's rules until it breaks off.
 */
final class Parting {
    private final List<Position> line = new ArrayList<>();
    private final List<Position> followed = new ArrayList<>();
    private List<Position> alternatives = List.of();

    private Parting(Position end, Position otherStart) {
        for (Position position = end; position != null; position = position.previous()) {
            line.add(0, position);
        }
        follow(otherStart, 0, true);
    }

    /** The two must give different answers on this case. */
    static String describe(Rules real, Rules mistaken, int[] numbers) {
        Position right = real.bestEnd(numbers);
        Position wrong = mistaken.bestEnd(numbers);
        return wrong.score() > right.score()
                ? new Parting(wrong, real.start(numbers)).inWords(true)
                : new Parting(right, mistaken.start(numbers)).inWords(false);
    }

    /** It walks the other branches too, because under some mistakes they leave their mark on this one. */
    private void follow(Position position, int depth, boolean onLine) {
        List<Position> next = position.next();
        if (onLine) {
            followed.add(position);
            alternatives = next;
        }
        for (Position child : next) {
            boolean wanted = onLine && followed.size() == depth + 1 && depth + 1 < line.size();
            follow(
                    child,
                    depth + 1,
                    wanted && child.move().equals(line.get(depth + 1).move()));
        }
    }

    private String inWords(boolean tooHigh) {
        int steps = followed.size();
        List<Position> real = tooHigh ? followed : line;
        var text = new StringBuilder(
                "On this input they part ways at " + real.get(steps - 1).choice() + ".\n");
        List<String> before =
                line.subList(1, steps).stream().map(Position::move).toList();
        List<String> others =
                alternatives.stream().map(Position::move).distinct().toList();
        text.append(list("After:", before));
        text.append(list(
                tooHigh ? "Its score needs:" : "It misses:",
                List.of(line.get(steps).move() + (tooHigh ? ", which is illegal" : ", which is legal"))));
        text.append(
                list(tooHigh ? "The rules allow:" : "It sees only:", others.isEmpty() ? List.of("no move") : others));
        return text + firstDifference(real, tooHigh ? line : followed, steps);
    }

    private static String firstDifference(List<Position> real, List<Position> mistaken, int steps) {
        for (int step = 0; step < steps; step++) {
            List<String> right = real.get(step).events();
            List<String> wrong = mistaken.get(step).events();
            for (int i = 0; i < Math.min(right.size(), wrong.size()); i++) {
                if (!right.get(i).equals(wrong.get(i))) {
                    return "The boards first differ after move " + step + " of that line.\n"
                            + list("By the rules:", List.of(right.get(i)))
                            + list("With the mistake:", List.of(wrong.get(i)));
                }
            }
        }
        return "";
    }

    private static String list(String heading, List<String> items) {
        var text = new StringBuilder();
        for (String item : items) {
            text.append(String.format("  %-18s%s\n", text.isEmpty() ? heading : "", item));
        }
        return text.toString();
    }
}

package sharkyut.reference;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Yut as people write it, with a list of squares for each route, and with one known mistake. */
public record MistakenYut(String mistake, int[] rolls) {
    private static final List<List<String>> ROUTES = List.of(
            route(40, ""),
            route(10, "A13 A16 A19 D25 D30 D35 40"),
            route(20, "B22 B24 D25 D30 D35 40"),
            route(30, "C28 C27 C26 D25 D30 D35 40"));

    private static List<String> route(int fork, String shortcut) {
        return Stream.concat(
                        IntStream.rangeClosed(0, fork / 2).mapToObj(step -> String.valueOf(2 * step)),
                        Stream.of(shortcut.split(" ")).filter(name -> !name.isEmpty()))
                .toList();
    }

    private record Piece(int route, int index) {
        int past40() {
            return index - ROUTES.get(route).size() + 1;
        }

        boolean isFinished() {
            return past40() > 0;
        }

        String square() {
            return isFinished() ? "finish" : ROUTES.get(route).get(index);
        }

        int points() {
            return isFinished() ? 0 : Integer.parseInt(square().substring(square().charAt(0) > '9' ? 1 : 0));
        }

        /** The shortcut that begins where it stands, or 0. */
        int fork() {
            return route == 0 && index % 5 == 0 && index < 20 ? index / 5 : 0;
        }
    }

    public int answer() {
        var start = new Piece(0, 0);
        return Math.max(0, best(new Piece[] {start, start, start, start}, 0, 0));
    }

    private int best(Piece[] pieces, int turn, int forksLeft) {
        if (turn == rolls.length) {
            return 0;
        }
        int best = -1000;
        for (int i = 0; i < pieces.length; i++) {
            Piece from = pieces[i];
            if (i > 0 && from.index == 0 && pieces[i - 1].index == 0) {
                break;
            }
            Piece to = moved(from, rolls[turn]);
            boolean isBlocked = Arrays.stream(pieces).anyMatch(other -> other != from && blocks(other, from, to))
                    || (is("forks-stay-marked") && to.fork() > 0 && (forksLeft >> to.fork() & 1) == 1)
                    || (is("finish-needs-overshoot") && to.past40() == 1);
            if (!from.isFinished() && !isBlocked) {
                pieces[i] = to;
                best = Math.max(best, to.points() + best(pieces, turn + 1, forksLeft | 1 << from.fork()));
                pieces[i] = from;
            } else if (is(from.isFinished() ? "finished-passes" : "blocked-passes")) {
                best = Math.max(best, best(pieces, turn + 1, forksLeft));
            }
        }
        return best;
    }

    private Piece moved(Piece from, int roll) {
        if (is("d30-takes-shortcut") && from.points() == 30) {
            return new Piece(3, 15 + roll);
        }
        return new Piece(from.fork() > 0 ? from.fork() : from.route, from.index + roll);
    }

    private boolean blocks(Piece other, Piece from, Piece to) {
        if (to.isFinished()) {
            return other.isFinished()
                    && (is("finish-holds-one")
                            || (is("finish-holds-one-but-from-40") && from.points() != 40)
                            || (is("overshoots-collide") && other.past40() == to.past40()));
        }
        return id(other).equals(id(to)) && !(is("entry-unchecked") && from.index == 0);
    }

    private String id(Piece piece) {
        String square = piece.square();
        String own = square + "/" + piece.route;
        return switch (mistake) {
            case "routes-never-merge" -> square.startsWith("D") || square.equals("40") ? own : square;
            case "two-40s" -> square.equals("40") && piece.route == 0 ? own : square;
            case "d30-d35-per-route" -> Set.of("D30", "D35").contains(square) ? own : square;
            case "d30-per-route" -> square.equals("D30") ? own : square;
            case "b-d30-has-d35-id" -> own.equals("D30/2") ? "D35" : square;
            case "collide-by-number" -> String.valueOf(piece.points());
            case "30s-collide", "d30-takes-shortcut" -> square.equals("D30") ? "30" : square;
            default -> square;
        };
    }

    private boolean is(String name) {
        return mistake.equals(name);
    }
}

package sharkyut.reference;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/**
 * A position of either reference.
 *
 * @param moves where each legal move leads, by the fields that name it in JSON
 * @param repeats whether an earlier legal move plays just like the one that led here
 */
public record Position(int total, IntSupplier best, Supplier<Map<Map<?, ?>, Position>> moves, boolean repeats) {
    /** The board before the first meal. */
    public static Position ofShark(int[] numbers) {
        SharkReference first = SharkReference.firstMeal(numbers);
        return new Position(0, first::best, () -> meals(List.of(first)), false);
    }

    private static Map<Map<?, ?>, Position> meals(List<SharkReference> meals) {
        Map<Map<?, ?>, Position> moves = new LinkedHashMap<>();
        for (SharkReference meal : meals) {
            moves.put(
                    Map.ofEntries(
                            Map.entry("row", meal.row()),
                            Map.entry("column", meal.column()),
                            Map.entry("fish", meal.eaten().number()),
                            Map.entry("direction", meal.eaten().direction())),
                    new Position(meal.total(), meal::best, () -> meals(meal.nextMeals()), false));
        }
        return moves;
    }

    public static Position ofYut(int[] rolls) {
        YutReference start = YutReference.start(rolls);
        return new Position(0, start::best, () -> turns(start), false);
    }

    private static Map<Map<?, ?>, Position> turns(YutReference game) {
        Map<Map<?, ?>, Position> moves = new LinkedHashMap<>();
        for (int piece = 0; piece < 4 && game.turn() < 10; piece++) {
            if (game.canMove(piece)) {
                YutReference next = game.move(piece);
                String from = game.names().get(piece);
                moves.put(
                        Map.ofEntries(
                                Map.entry("roll", game.rolls()[game.turn()]),
                                Map.entry("piece", piece + 1),
                                Map.entry("from", from),
                                Map.entry("to", next.names().get(piece)),
                                Map.entry("points", next.total() - game.total())),
                        new Position(
                                next.total(),
                                next::best,
                                () -> turns(next),
                                game.names().indexOf(from) < piece));
            }
        }
        return moves;
    }
}

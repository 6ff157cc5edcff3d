package sharkyut.shark.story;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sharkyut.shark.model.Meal;
import sharkyut.shark.model.Sea;

/** Every position of the real, unpruned game, those between single fish moves included. */
final class Positions {
    /**
     * The board after a line of meals and so many of the moves that follow the last.
     *
     * @param index its place in the order of a search
     * @param showsEaten whether the layout has the eaten fish on the shark's cell
     */
    record Position(int index, List<Meal> line, int moves, boolean showsEaten, Layout layout) {
        Meal meal() {
            return line.get(line.size() - 1);
        }

        /** 0 before the fish move, 1 while they do, 2 afterwards. */
        int phase() {
            return moves == meal().moves().size() ? 2 : Math.min(moves, 1);
        }

        /** How many meals the two have in common. */
        int shared(Position other) {
            int shared = 0;
            while (shared < Math.min(line.size(), other.line.size())
                    && line.get(shared).cell() == other.line.get(shared).cell()) {
                shared++;
            }
            return shared;
        }
    }

    private final List<Position> all = new ArrayList<>();
    private final Map<Layout, List<Position>> byLayout = new HashMap<>();
    private final int[] livingSets;

    Positions(Meal first, boolean directions) {
        add(List.of(first), directions);
        livingSets = all.stream()
                .mapToInt(position -> position.layout.living())
                .distinct()
                .toArray();
    }

    private void add(List<Meal> line, boolean directions) {
        Meal meal = line.get(line.size() - 1);
        for (int moves = 0; moves <= meal.moves().size(); moves++) {
            Sea sea = moves == 0 ? meal.before() : meal.moves().get(moves - 1).after();
            for (boolean showsEaten : new boolean[] {true, false}) {
                var position =
                        new Position(all.size(), line, moves, showsEaten, Layout.of(sea, meal, showsEaten, directions));
                all.add(position);
                byLayout.computeIfAbsent(position.layout, layout -> new ArrayList<>())
                        .add(position);
            }
        }
        meal.next()
                .forEach(next ->
                        add(Stream.concat(line.stream(), Stream.of(next)).toList(), directions));
    }

    List<Position> all() {
        return all;
    }

    /** A layout comes again when two fish swap back, so the first one after the latest is preferred. */
    @Nullable
    Position find(Layout layout, @Nullable Position latest) {
        List<Position> alike = byLayout.getOrDefault(layout, List.of());
        for (Position position : alike) {
            if (latest != null && position.index > latest.index && position.shared(latest) == position.line.size()) {
                return position;
            }
        }
        return alike.isEmpty() ? null : alike.get(0);
    }

    /** In how many cells a layout differs from the position most like it. */
    int distance(Layout layout) {
        return all.stream()
                .mapToInt(position -> position.layout.distance(layout))
                .min()
                .orElseThrow();
    }

    /**
     * Whether sixteen numbers that are no position were meant as one. Coordinates and scores repeat themselves, and
     * have nothing to do with the fish that are alive. A board has nearly the right fish, or many different ones.
     */
    boolean resembles(Layout layout) {
        int living = layout.living();
        int fish = Integer.bitCount(living);
        int repeats = layout.cellsWithFish() - fish;
        if (fish < 4 || repeats > fish / 4) {
            return false;
        }
        for (int real : livingSets) {
            if (Integer.bitCount(real ^ living) + repeats <= Math.min(fish / 3, 4)) {
                return true;
            }
        }
        return repeats == 0 && fish >= 10;
    }
}

package sharkyut.shark.compare;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sharkyut.shark.compare.Layout.Style;
import sharkyut.shark.model.Move;

/** Every board that a right program can print, those between single fish moves included. */
final class Positions {
    /** A step of a round, and how it looks. */
    record Position(Round round, int step, Style style, Layout layout) {
        /** 0 before the fish move, 1 while they do, 2 afterwards. */
        int phase() {
            return step == round.lastStep() ? 2 : Math.min(step, 1);
        }

        /** Where the eaten fish still shows, a meal's own board is the input, or much like the one before. */
        boolean showsItsRound() {
            return step > 0 || style == Style.CLEARS || round.lastStep() == 0;
        }
    }

    final List<Position> all;
    private final Map<Layout, List<Position>> byLayout;
    private final List<Style> styles;
    private final boolean directions;
    private final int[] livingSets;

    /** The shark's cell may be printed either way, even within one output. */
    Positions(Round first, boolean ghosts, boolean directions) {
        styles = ghosts ? List.of(Style.KEEPS_AS_GHOST) : List.of(Style.KEEPS_UNDER_SHARK, Style.CLEARS);
        this.directions = directions;
        all = first.tree().flatMap(this::of).toList();
        livingSets = all.stream()
                .mapToInt(position -> position.layout.living())
                .distinct()
                .toArray();
        byLayout = Stream.concat(
                        all.stream(),
                        all.stream()
                                .filter(position -> directions && position.phase() < 2)
                                .map(Positions::turned))
                .collect(Collectors.groupingBy(Position::layout));
    }

    Stream<Position> of(Round round) {
        return IntStream.rangeClosed(0, round.lastStep())
                .boxed()
                .flatMap(step -> styles.stream()
                        .map(style -> new Position(
                                round,
                                step,
                                style,
                                round.layout(step, style, directions ? round.sea(step)::direction : cell -> 0))));
    }

    /** The next fish has turned, and not yet moved. */
    private static Position turned(Position position) {
        Move next = position.round.move(position.step + 1);
        Layout layout = Layout.of(
                position.layout::fish,
                cell -> cell == next.from() ? next.direction() : position.layout.direction(cell));
        return new Position(position.round, position.step, position.style, layout);
    }

    /** A layout comes again when two fish swap back, so the first one that can follow the latest is preferred. */
    @Nullable
    Position find(Layout layout, @Nullable Position latest) {
        List<Position> alike = byLayout.getOrDefault(layout, List.of());
        for (Position position : alike) {
            if (latest != null && position.round.equals(latest.round) && position.step > latest.step) {
                return position;
            }
        }
        return alike.isEmpty() ? null : alike.get(0);
    }

    /** By how many fish a set differs from the living fish of the position most like it. */
    int strangers(int living) {
        return Arrays.stream(livingSets)
                .map(real -> Integer.bitCount(real ^ living))
                .min()
                .orElseThrow();
    }

    /** In how many cells a layout differs from the position most like it. */
    int distance(Layout layout) {
        return all.stream()
                .mapToInt(position -> position.layout.distance(layout))
                .min()
                .orElseThrow();
    }
}

package sharkyut.stress.shark.boards;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Keeps track of which positions of the real game a program has shown, in its debug output or its variables. It answers
 * questions about them, such as which move was due or which meal of the best game is missing. It keeps no order, so the
 * program may try its branches in any order, and leave out those that lose.
 */
public final class Match {
    public final Round first;
    private final Function<Position, Stream<Layout>> looks;
    private final Map<Layout, List<Position>> real;
    private final Set<Layout> shown = new HashSet<>();

    /** The function gives the boards that may stand for a position, which depend on the program's style. */
    public Match(Round first, Function<Position, Stream<Layout>> looks) {
        this(first, looks, new HashMap<>());
        for (Position position : first.tree().flatMap(Round::positions).toList()) {
            looks.apply(position)
                    .forEach(layout -> real.computeIfAbsent(layout, unseen -> new ArrayList<>())
                            .add(position));
        }
    }

    private Match(Round first, Function<Position, Stream<Layout>> looks, Map<Layout, List<Position>> real) {
        this.first = first;
        this.looks = looks;
        this.real = real;
    }

    /** Returns a match for the same game and style that has seen no board yet. */
    public Match fresh() {
        return new Match(first, looks, real);
    }

    public Set<Layout> realBoards() {
        return real.keySet();
    }

    /** Returns the real positions that look like a board. There may be several, as when two fish swap back. */
    public List<Position> positions(Layout layout) {
        return real.getOrDefault(layout, List.of());
    }

    public Stream<Layout> layouts(Position position) {
        return looks.apply(position);
    }

    /** Notes a board, and tells whether it can occur. */
    public boolean see(Layout layout) {
        if (real.containsKey(layout)) {
            shown.add(layout);
        }
        return real.containsKey(layout);
    }

    /** How many different real boards it has seen. */
    public int count() {
        return shown.size();
    }

    public boolean holds(Position position) {
        return layouts(position).anyMatch(shown::contains);
    }

    public boolean breaksOff(Position position) {
        return !position.isEnd() && !holds(position.next());
    }

    /** Whether the program showed this round's last board, or one of its boards that no finished round shares. */
    private boolean hasBegun(Round round) {
        Predicate<Layout> isOwn = layout -> positions(layout).stream()
                .noneMatch(alike -> holds(alike.round().end()));
        Stream<Layout> meal = layouts(round.start()).filter(layout -> layout.fish(round.meal.cell()) == 0);
        Stream<Layout> moves = round.positions().skip(1).flatMap(looks);
        return holds(round.end())
                || Stream.concat(meal, moves).filter(shown::contains).anyMatch(isOwn);
    }

    /** The meals out of the shark's reach that could follow those that the program has made. */
    public Stream<Round> strays() {
        return first.tree().filter(this::hasBegun).flatMap(Round::strays);
    }

    /** The positions of the first meal, and of the real meals that could follow those that the program has made. */
    public Stream<Position> toCome() {
        Stream<Round> later = first.tree().filter(this::hasBegun).flatMap(round -> round.next.stream());
        return Stream.concat(Stream.of(first), later).flatMap(Round::positions);
    }

    /** The move that was due after the latest right board, if the fish were on their way and it was never made. */
    public Optional<Position> moveDue(Layout latest, Layout wrong) {
        for (Position last : positions(latest)) {
            boolean isUnderWay = last.step() == 0 ? latest.equals(wrong) : last.step() == 1 || holds(last.previous());
            if (isUnderWay && breaksOff(last)) {
                return Optional.of(last.next());
            }
        }
        return Optional.empty();
    }

    public Optional<Position> mostLike(Layout wrong, Stream<Position> candidates) {
        return candidates.min(
                Comparator.comparing(position -> nearest(position, wrong).distance(wrong)));
    }

    /** Of the ways in which a position may look, the one most like a board. */
    public Layout nearest(Position position, Layout like) {
        return layouts(position).min(Comparator.comparing(like::distance)).orElseThrow();
    }

    /** Finds a real meal, higher up and never made, on the same cell as a stray one. It points to a missing undo. */
    public Optional<Round> mistakenFor(Round stray) {
        return stray.line()
                .flatMap(earlier -> earlier.next.stream())
                .filter(meal -> meal.meal.cell() == stray.meal.cell() && !hasBegun(meal))
                .reduce((earlier, later) -> later);
    }

    /** The highest total among the meals that the program has made. */
    public int reached() {
        return first.tree()
                .filter(this::hasBegun)
                .mapToInt(round -> round.meal.total())
                .max()
                .orElse(0);
    }

    public Optional<Round> missedMeal() {
        int best = first.meal.best();
        return first.tree()
                .filter(round -> round.meal.best() == best && !hasBegun(round) && reached() < best)
                .findFirst();
    }
}

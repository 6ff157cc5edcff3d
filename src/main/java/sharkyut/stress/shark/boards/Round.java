package sharkyut.stress.shark.boards;

import static sharkyut.shark.game.Sea.CELLS;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sharkyut.shark.game.Meal;

/** A meal and the fishes' moves after it. Step 0 is the meal, and each further step is one move. */
public final class Round {
    public final Meal meal;
    final @Nullable Round parent;

    /** The meal's number, from 1. */
    public final int depth;

    public final List<Round> next;

    public Round(Meal meal, @Nullable Round parent) {
        this.meal = meal;
        this.parent = parent;
        depth = parent == null ? 1 : parent.depth + 1;
        next = meal.next().stream().map(option -> new Round(option, this)).toList();
    }

    /** This round and all that can follow it, in the order of a search. */
    public Stream<Round> tree() {
        return Stream.concat(Stream.of(this), next.stream().flatMap(Round::tree));
    }

    /** The rounds from the first to this one. */
    public Stream<Round> line() {
        return Stream.concat(Stream.ofNullable(parent).flatMap(Round::line), Stream.of(this));
    }

    /** The rounds that would follow if the shark could go to any other cell. */
    public Stream<Round> strays() {
        return IntStream.range(0, CELLS)
                .filter(cell -> cell != meal.cell() && next.stream().noneMatch(real -> real.meal.cell() == cell))
                .mapToObj(cell -> new Round(meal.stray(cell), this));
    }

    public boolean isStray() {
        return parent != null && !parent.next.contains(this);
    }

    public Stream<Position> positions() {
        return IntStream.rangeClosed(0, meal.moves().size()).mapToObj(step -> new Position(this, step));
    }

    public Position start() {
        return new Position(this, 0);
    }

    public Position end() {
        return new Position(this, meal.moves().size());
    }
}

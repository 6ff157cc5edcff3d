package sharkyut.shark.compare;

import static sharkyut.output.Message.message;
import static sharkyut.shark.model.Sea.CELLS;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sharkyut.output.Message;
import sharkyut.shark.model.Meal;
import sharkyut.shark.model.Move;
import sharkyut.shark.model.Sea;
import sharkyut.shark.story.SharkText;

/** A meal and the fishes' moves after it. Step 0 is the meal, and each further step is one move. */
final class Round {
    final Meal meal;
    final @Nullable Round parent;

    /** The meal's number, from 1. */
    final int depth;

    final List<Round> next;

    Round(Meal meal, @Nullable Round parent) {
        this.meal = meal;
        this.parent = parent;
        depth = parent == null ? 1 : parent.depth + 1;
        next = meal.next().stream().map(option -> new Round(option, this)).toList();
    }

    /** This and all that can follow, in the order of a search. */
    Stream<Round> tree() {
        return Stream.concat(Stream.of(this), next.stream().flatMap(Round::tree));
    }

    /** The rounds from the first to this one. */
    List<Round> line() {
        return parent == null
                ? List.of(this)
                : Stream.concat(parent.line().stream(), Stream.of(this)).toList();
    }

    /** The rounds that would follow if the shark could go to any other cell. */
    Stream<Round> strays() {
        return IntStream.range(0, CELLS)
                .filter(cell -> next.stream().noneMatch(real -> real.meal.cell() == cell))
                .mapToObj(cell -> new Round(meal.stray(cell), this));
    }

    int lastStep() {
        return meal.moves().size();
    }

    Move move(int step) {
        return meal.moves().get(step - 1);
    }

    Sea sea(int step) {
        return step == 0 ? meal.before() : move(step).after();
    }

    /** The sea at the meal or, for the fish that is eaten, the last one that had it. */
    Sea seaWith(int fish) {
        return fish == meal.fish() && parent != null ? parent.meal.after() : sea(0);
    }

    Layout layout(int step, Layout.Style style) {
        return layout(step, style, cell -> 0);
    }

    Layout layout(int step, Layout.Style style, IntUnaryOperator directionAt) {
        Sea sea = sea(step);
        IntUnaryOperator fishAt = switch (style) {
            case CLEARS -> cell -> cell == meal.cell() ? 0 : sea.fish(cell);
            case KEEPS_UNDER_SHARK -> cell -> cell == meal.cell() ? meal.fish() : sea.fish(cell);
            case KEEPS_AS_GHOST -> sea::fishOrGhost;
        };
        return Layout.of(fishAt, directionAt);
    }

    Stream<Layout> layouts(Layout.Style style) {
        return IntStream.rangeClosed(0, lastStep()).mapToObj(step -> layout(step, style));
    }

    boolean hasEaten(int fish) {
        return line().stream().anyMatch(round -> round.meal.fish() == fish);
    }

    /** The fish eaten so far, in order. */
    String eaten() {
        return line().stream().map(round -> String.valueOf(round.meal.fish())).collect(Collectors.joining(", "));
    }

    /** Such as "meal 2, after fish 5 has moved". */
    Message moment(int step) {
        return step == 0
                ? message("shark.moment.meal", depth)
                : message("shark.moment.move", depth, move(step).fish());
    }

    /** For a stray round: the earlier meal whose branch this was meant to be, on a board that was not put back. */
    Optional<Round> meantToFollow() {
        List<Round> line = line();
        return IntStream.range(0, line.size() - 2)
                .filter(i -> line.get(i).meal.faces(meal.cell())
                        && line.get(i + 1).meal.cell() != meal.cell())
                .mapToObj(line::get)
                .reduce((earlier, later) -> later);
    }

    /** For a stray round: what the shark does that it may not. */
    Message trespass() {
        Meal from = Objects.requireNonNull(parent).meal;
        String key = meal.fish() == 0 ? "shark.stray.empty" : "shark.stray.fish";
        return message(
                key,
                SharkText.place(from.cell()),
                SharkText.arrow(from.direction()),
                SharkText.place(meal.cell()),
                meal.fish());
    }
}

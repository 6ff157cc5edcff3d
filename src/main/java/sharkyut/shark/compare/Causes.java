package sharkyut.shark.compare;

import static sharkyut.output.Message.message;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sharkyut.puzzle.Watch;
import sharkyut.shark.model.Move;
import sharkyut.shark.model.Sea;
import sharkyut.shark.story.SharkText;

/** Tells the stage of a difference that the {@link GameMatcher} has found, by what the program held before it. */
record Causes(Timeline board, List<Visit> started, List<Trait> traits, Difference report) {
    /** At most: a row and a column for each of two fish. */
    private static final int STORES_A_SWAP = 4;

    /** A round that breaks off at a fish's move. */
    Watch ofMove(Visit visit) {
        Move move = visit.round().move(visit.step() + 1);
        return leak(visit)
                .or(() -> earlierSlip(visit, visit.step(), move.fish()))
                .orElseGet(() -> ofMoveAlone(visit, move));
    }

    private Watch ofMoveAlone(Visit visit, Move move) {
        Round round = visit.round();
        int frame = visit.lastFrame();
        int shown = attempt(frame, round.layout(visit.step() + 1, board.style()), move);
        Layout actual = board.layout(shown);
        int mark = board.mark(frame, move.to());
        boolean looksTaken = move.other() == 0
                && mark != 0
                && mark != Column.MISSING
                && mark == board.mark(frame, round.meal.cell());
        if (looksTaken
                && actual.fish(move.to()) == 0
                && round.line().stream().anyMatch(old -> old.meal.cell() == move.to())) {
            return report.ofOldCell(visit, message("watch.old-cell", SharkText.place(move.to()), mark));
        }
        boolean stays = actual.fish(move.from()) == move.fish() && actual.cellsOf(move.fish()).length == 1;
        int[] movers = actual.exchanged(board.layout(frame));
        boolean ghostMoves = stays
                && round.depth > 1
                && movers.length > 0
                && Arrays.stream(movers).anyMatch(fish -> fish < move.fish() && round.hasEaten(fish));
        if (ghostMoves && started.stream().noneMatch(other -> other.isComplete() && other.round().depth > 1)) {
            return report.ofOldCell(visit, message("watch.eaten-moves"));
        }
        List<Round> others = started.stream()
                .filter(other -> other.firstFrame() < frame && !round.line().contains(other.round()))
                .map(Visit::round)
                .toList();
        if (stays && others.stream().anyMatch(other -> other.meal.fish() == move.fish())) {
            return report.ofLeak(round, message("watch.still-eaten", move.fish()));
        }
        Optional<Trait> directions = traits.stream()
                .filter(trait -> trait.kind() == Trait.Kind.DIRECTION)
                .findFirst();
        boolean skipped = movers.length == 0
                && board.frames().stream()
                        .skip(frame)
                        .limit(1 + STORES_A_SWAP)
                        .map(Timeline.Frame::layout)
                        .allMatch(later -> Arrays.equals(later.cellsOf(move.fish()), new int[] {move.from()}));
        return report.ofMove(visit, skipped ? frame : shown, directions, others.isEmpty() || directions.isPresent());
    }

    /** The board that shows best what the program made of a move: a whole swap, or else as far as it got. */
    private int attempt(int frame, Layout right, Move move) {
        int last = Math.min(frame + 3, board.frames().size() - 1);
        for (int later = frame + 1; later <= last; later++) {
            if (board.layout(later).exchanged(board.layout(frame)).length > 0) {
                return later;
            }
        }
        int shown = Math.min(frame + 1, last);
        int cells = 1 << move.from() | 1 << move.to();
        while (shown < last
                && (board.layout(shown + 1).differences(right) & ~cells) == 0
                && IntStream.of(move.from(), move.to())
                        .map(board.layout(shown + 1)::fish)
                        .allMatch(fish -> fish == 0 || fish == move.fish() || fish == move.other())) {
            shown++;
        }
        return shown;
    }

    /** The first meal of this line that begins with other directions or places than the branch before it did. */
    Optional<Watch> leak(Visit visit) {
        for (Visit meal : line(visit)) {
            Optional<Visit> earlier =
                    siblingBefore(meal.round(), meal.firstFrame()).filter(sibling -> sibling.step() >= 0);
            for (Trait trait : earlier.isPresent() && meal.step() >= 0 ? traits : List.<Trait>of()) {
                List<Integer> wrong = new ArrayList<>(trait.wrongFish(meal, 0));
                if (preyIsStale(trait, meal, earlier.get())) {
                    wrong.add(meal.round().meal.fish());
                }
                if (!wrong.isEmpty() && trait.wrongFish(earlier.get(), 0).isEmpty()) {
                    Sea sea = meal.round().seaWith(wrong.get(0));
                    int time = board.startOf(meal.firstFrame());
                    return Optional.of(report.ofLeak(
                            meal.round(), trait.complaint(sea, wrong.get(0), trait.index(sea, wrong.get(0)), time)));
                }
            }
        }
        return Optional.empty();
    }

    /**
     * Many programs overwrite an eaten fish's entry. So its direction counts only where the earlier branch kept its
     * own, and if it is just as that branch left it.
     */
    private boolean preyIsStale(Trait trait, Visit meal, Visit earlier) {
        if (trait.kind() != Trait.Kind.DIRECTION || trait.indexing() == Trait.Indexing.BY_CELL || meal.step() <= 0) {
            return false;
        }
        int prey = meal.round().meal.fish();
        int found = trait.ofPrey(meal);
        return trait.ofPrey(earlier)
                        == trait.coding().encode(earlier.round().meal.direction())
                && found != trait.coding().encode(meal.round().meal.direction())
                && earlier.round()
                        .tree()
                        .filter(round -> !round.hasEaten(prey))
                        .anyMatch(round -> trait.expected(round.meal.after(), prey) == found);
    }

    /** The move since which a direction or a place of this fish has been wrong, though the board was still right. */
    private Optional<Watch> earlierSlip(Visit visit, int step, int fish) {
        List<Watch> slips = new ArrayList<>();
        for (Trait trait : traits) {
            Watch since = null;
            for (Visit meal : line(visit)) {
                for (int at = 0; at <= (meal.equals(visit) ? step : meal.step()); at++) {
                    if (trait.isRight(meal, at, fish)) {
                        since = null;
                    } else if (since == null
                            && at > 0
                            && (meal.round().move(at).fish() == fish
                                    || meal.round().move(at).other() == fish)) {
                        since = report.ofTrait(meal, at, trait, fish);
                    }
                }
            }
            Stream.ofNullable(since).forEach(slips::add);
        }
        return slips.stream().findFirst();
    }

    /** A round whose boards are right, and that leaves a fish facing the wrong way. */
    Optional<Watch> ofDirections(Visit visit) {
        return leak(visit)
                .or(() -> traits.stream()
                        .filter(trait -> trait.kind() == Trait.Kind.DIRECTION && visit.step() >= 0)
                        .flatMap(trait ->
                                trait.wrongFish(visit, visit.step()).stream().sorted())
                        .flatMap(fish -> earlierSlip(visit, visit.step(), fish).stream())
                        .findFirst());
    }

    /** The fish swim rightly after a meal that the shark cannot make. */
    Watch ofStray(Visit from, Round stray, int frame) {
        Optional<Round> meant = stray.meantToFollow()
                .filter(earlier -> started.stream()
                        .noneMatch(visit -> earlier.equals(visit.round().parent)
                                && visit.round().meal.cell() == stray.meal.cell()));
        if (meant.isPresent()) {
            return report.ofLeak(meant.get().next.get(0), message("shark.stray.not-undone", from.round().depth));
        }
        if (stray.meal.cell() == from.round().meal.cell()) {
            return Watch.inconclusive("watch.unclear");
        }
        return ofShark(from, () -> report.ofStray(stray, frame));
    }

    /** A meal of the best line that is never made. A branch before it may have left its cell empty. */
    Watch ofMissedMeal(Round missed) {
        Visit from = started.stream()
                .filter(visit -> visit.round().equals(missed.parent))
                .findFirst()
                .orElseThrow();
        int last = started.stream()
                .filter(visit -> visit.round().line().contains(from.round()))
                .mapToInt(Visit::lastFrame)
                .max()
                .orElseThrow();
        boolean cameBack = from.isComplete()
                && board.find(board.layout(from.end()), last, board.frames().size()) >= 0;
        if (!cameBack && comesAfterABranch(missed, last) && board.layout(last).fish(missed.meal.cell()) == 0) {
            return Watch.inconclusive("watch.unclear");
        }
        return ofShark(from, () -> report.ofMissedMeal(missed));
    }

    /** The shark goes the way of the fish that it has eaten, so the fault may be that fish's. */
    private Watch ofShark(Visit visit, Supplier<Watch> otherwise) {
        List<Visit> line = line(visit);
        Optional<Visit> before = line.stream().limit(line.size() - 1L).reduce((earlier, later) -> later);
        return leak(visit)
                .or(() -> before.flatMap(parent ->
                        earlierSlip(parent, parent.step(), visit.round().meal.fish())))
                .orElseGet(otherwise);
    }

    boolean comesAfterABranch(Round round, int frame) {
        return siblingBefore(round, frame + 1).isPresent();
    }

    private Optional<Visit> siblingBefore(Round round, int frame) {
        return started.stream()
                .filter(other -> Objects.equals(other.round().parent, round.parent)
                        && !other.round().equals(round)
                        && other.firstFrame() < frame)
                .min(Comparator.comparingInt(Visit::firstFrame));
    }

    private List<Visit> line(Visit visit) {
        return started.stream()
                .filter(other -> visit.round().line().contains(other.round()))
                .toList();
    }
}

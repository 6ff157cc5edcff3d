package sharkyut.shark.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * How far a watched program has played a round of the real game.
 *
 * @param frames those that hold its steps, from the meal on, for as long as they come one after another
 * @param end the frame that holds its last step, or -1
 */
record Visit(Round round, List<Integer> frames, int end) {
    /** A swap, or a copy made cell by cell, passes through at most so many other boards. */
    static final int LONGEST_GAP = 20;

    /** Those of this round and, where it is played to its end, of those after it. */
    static Stream<Visit> all(Round round, Timeline board, int from) {
        List<Layout> steps = round.layouts(board.style()).toList();
        List<Integer> longest = List.of();
        for (int start = from; start < board.frames().size(); start++) {
            List<Integer> frames = new ArrayList<>();
            for (int at = board.find(steps.get(0), start, 1); at >= 0; ) {
                frames.add(at);
                at = frames.size() == steps.size() ? -1 : board.find(steps.get(frames.size()), at + 1, LONGEST_GAP);
            }
            longest = frames.size() > longest.size() ? frames : longest;
        }
        int end = longest.size() == steps.size()
                ? longest.get(round.lastStep())
                : board.find(steps.get(round.lastStep()), from, board.frames().size());
        Stream<Visit> later = end < 0 ? Stream.empty() : round.next.stream().flatMap(next -> all(next, board, end));
        return Stream.concat(Stream.of(new Visit(round, longest, end)), later);
    }

    boolean isComplete() {
        return end >= 0;
    }

    /** The last step that it has reached in order, or -1. */
    int step() {
        return frames.size() - 1;
    }

    int firstFrame() {
        return frames.isEmpty() ? end : frames.get(0);
    }

    /** The frame that holds {@link #step}. */
    int lastInOrder() {
        return frames.get(step());
    }

    int lastFrame() {
        return isComplete() ? end : lastInOrder();
    }
}

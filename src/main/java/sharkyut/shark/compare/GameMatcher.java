package sharkyut.shark.compare;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import sharkyut.puzzle.Watch;
import sharkyut.shark.model.Meal;

/**
 * Finds where a watched program leaves the real game. It does not look for the first wrong board, since a swap or a
 * copy passes through many. It looks for the first position that is never reached, or the first time that the fish
 * swim on a board that cannot occur, whichever comes first. None of it depends on the order of the branches.
 */
final class GameMatcher {
    /** So many swaps by fish in rising order are a swim. Undoing one goes in falling order. */
    private static final int SWIM = 7;

    /** A swim is over within so many boards. */
    private static final int SWIM_FRAMES = 80;

    private final Round first;
    private final Timeline board;
    private final Difference report;
    private final List<Visit> visits;
    private final List<Visit> started;
    private final Causes causes;

    GameMatcher(Round first, Timeline board, List<Column> columns, Difference report) {
        this.first = first;
        this.board = board;
        this.report = report;
        visits = Visit.all(first, board, 0).toList();
        started = visits.stream().filter(this::isStarted).toList();
        causes = new Causes(
                board, started, started.isEmpty() ? List.of() : Trait.among(columns, board, started), report);
    }

    /** Where an eaten fish stays on the board, branches begin alike. Then only a board of its own shows one. */
    private boolean isStarted(Visit visit) {
        Round parent = visit.round().parent;
        if (visit.isComplete() || visit.step() < 0 || parent == null || board.style() == Layout.Style.CLEARS) {
            return visit.isComplete() || visit.step() >= 0;
        }
        return Stream.concat(Stream.concat(Stream.of(parent), parent.next.stream()), parent.strays())
                .filter(other -> board.holds(other.layout(other.lastStep(), board.style())))
                .flatMap(other -> other.layouts(board.style()))
                .noneMatch(board.layout(visit.lastFrame())::equals);
    }

    Watch firstDifference(Optional<Integer> answer, boolean cutShort) {
        if (started.isEmpty()) {
            return Watch.inconclusive("watch.no-board");
        }
        OptionalInt swim = firstStraySwim();
        Optional<Visit> broken = started.stream()
                .filter(visit -> isBrokenOff(visit, answer.isEmpty(), swim)
                        && visit.lastFrame() <= swim.orElse(Integer.MAX_VALUE))
                .filter(visit -> !cutShort || visit.lastFrame() < board.frames().size() - Visit.LONGEST_GAP)
                .min(Comparator.comparingInt(Visit::lastFrame));
        if (broken.isPresent()) {
            return causes.ofMove(broken.get());
        }
        if (swim.isPresent()) {
            return straySwim(swim.getAsInt());
        }
        if (cutShort) {
            return Watch.inconclusive("watch.too-long");
        }
        return answer.map(this::withRealBoardsOnly).orElse(Watch.inconclusive("watch.right-until-crash"));
    }

    /** A program need not move the fish after a meal from which it goes no further. */
    private boolean isBrokenOff(Visit visit, boolean crashed, OptionalInt swim) {
        int next = visit.lastFrame() + 1;
        if (visit.isComplete() || visit.step() > 0) {
            return !visit.isComplete();
        }
        if (next == board.frames().size()) {
            return crashed && !causes.traits().isEmpty();
        }
        boolean swims = swim.isPresent()
                && swim.getAsInt() < next + Visit.LONGEST_GAP
                && board.isNeverReal(next, swim.getAsInt());
        return !board.isReal(next)
                && (swims || !visit.round().next.isEmpty() || causes.leak(visit).isPresent());
    }

    /** The board from which the fish first swim through boards that cannot occur. */
    private OptionalInt firstStraySwim() {
        int start = 0;
        int swaps = 0;
        int mover = 0;
        for (int frame = 1; frame < board.frames().size(); frame++) {
            for (int before = frame - 1; before >= Math.max(0, frame - 3); before--) {
                int[] fish = board.layout(frame).exchanged(board.layout(before));
                if (fish.length > 0) {
                    boolean goesOn = swaps > 0 && fish[1] > mover;
                    start = goesOn ? start : before;
                    swaps = board.isReal(frame) ? 0 : goesOn ? swaps + 1 : 1;
                    mover = fish[0] > (goesOn ? mover : 0) ? fish[0] : fish[1];
                    break;
                }
            }
            if (swaps == SWIM) {
                return OptionalInt.of(start);
            }
        }
        return OptionalInt.empty();
    }

    private Watch straySwim(int frame) {
        for (Visit visit : started) { // later moves may mend a wrong one, so that the round ends rightly by chance
            if (visit.step() >= 0
                    && visit.lastInOrder() < frame
                    && frame < visit.end()
                    && board.isNeverReal(visit.lastInOrder() + 1, frame)) {
                return causes.ofMove(new Visit(visit.round(), visit.frames(), -1));
            }
        }
        List<Visit> done = started.stream()
                .filter(visit -> visit.isComplete() && visit.end() <= frame)
                .sorted(Comparator.comparingInt(visit -> -visit.end()))
                .toList();
        for (Visit from : done) {
            Optional<Round> stray = from.round()
                    .strays()
                    .filter(round -> isPlayed(round, from, frame))
                    .min(Comparator.comparingInt(
                            round -> round.layout(0, board.style()).distance(board.layout(frame))));
            if (stray.isPresent()) {
                return causes.ofStray(from, stray.get(), frame);
            }
        }
        Optional<Watch> slip = done.stream().findFirst().flatMap(causes::ofDirections);
        if (slip.isPresent()) {
            return slip.get();
        }
        Optional<Round> meant = done.stream()
                .flatMap(visit -> visit.round().next.stream())
                .filter(round -> done.stream().noneMatch(visit -> visit.round().equals(round)))
                .min(Comparator.comparingInt(
                        round -> round.layout(0, board.style()).distance(board.layout(frame))));
        if (meant.isPresent()
                && meant.get().line().stream().anyMatch(round -> causes.comesAfterABranch(round, frame))) {
            boolean follows = done.get(0).round().equals(meant.get().parent);
            if (!follows || causes.comesAfterABranch(meant.get(), frame)) {
                return report.ofUndo(meant.get(), frame);
            }
        }
        return meant.filter(round -> round.layout(0, board.style()).distance(board.layout(frame)) <= 2)
                .map(round -> report.ofMeal(round, frame))
                .orElse(Watch.inconclusive("watch.unclear"));
    }

    /** The fish may go wrong in it too. Then only a cleared cell shows which meal it was. */
    private boolean isPlayed(Round stray, Visit from, int frame) {
        boolean begun = board.style() == Layout.Style.CLEARS
                && stray.meal.fish() != 0
                && board.find(stray.layout(0, board.style()), from.end(), frame + 1 - from.end()) >= 0;
        return board.find(
                        stray.layout(begun ? Math.min(2, stray.lastStep()) : stray.lastStep(), board.style()),
                        begun ? from.end() : frame,
                        SWIM_FRAMES)
                >= 0;
    }

    /** A program that prunes skips positions, and is right to, unless the best line goes through them. */
    private Watch withRealBoardsOnly(int answer) {
        int best = first.meal.best();
        int reached = started.stream()
                .mapToInt(visit -> visit.round().meal.total())
                .max()
                .orElseThrow();
        if (!started.get(0).isComplete() && (board.style() != Layout.Style.CLEARS || !first.next.isEmpty())) {
            return Watch.inconclusive("watch.no-board");
        }
        if (reached == best) {
            return report.ofScore(first, answer);
        }
        List<Meal> line = first.meal.bestLine();
        Round missed = first.tree()
                .filter(round -> round.depth <= line.size() && round.meal.equals(line.get(round.depth - 1)))
                .filter(round ->
                        started.stream().noneMatch(visit -> visit.round().equals(round)))
                .findFirst()
                .orElseThrow();
        boolean explains = answer < best && (answer == reached || !missed.next.isEmpty());
        return explains ? causes.ofMissedMeal(missed) : Watch.inconclusive("watch.unclear");
    }
}

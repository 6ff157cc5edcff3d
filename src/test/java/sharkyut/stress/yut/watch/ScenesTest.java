package sharkyut.stress.yut.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Works out the table of the watch's inputs. After a deliberate change, copy the new table from {@code target}. */
class ScenesTest {
    /** Up to this many games, a meeting costs about as much as the start of the program. */
    private static final int CHEAP_GAMES = 30;

    private final List<String> rows = new ArrayList<>();
    private final Set<Walk.Move> walked = new HashSet<>();
    private final Set<Square> ends = new HashSet<>();

    /** The cheapest meetings lead. Walks show a meeting's moves first, or a wrong move could pass for a wrong undo. */
    @Test
    void theTableIsTheOneThatFollowsFromTheBoard() throws IOException {
        List<Staging> meetings = new ArrayList<>(Staging.meetings());
        while (!meetings.isEmpty()) {
            Staging next =
                    Collections.min(meetings, Comparator.comparing(this::cost).thenComparing(Staging::games));
            meetings.remove(next);
            if (next.games() <= CHEAP_GAMES) {
                walk(next.moves()::contains);
            } else {
                finishTheWalks();
            }
            rows.add(next.row());
        }
        assertThat(ends).hasSize(4 * Walk.HIGHEST_ROLL);
        Path worked = Files.write(Path.of("target/scenes.tsv"), rows);
        assertThat(Path.of("src/main/resources/sharkyut/stress/yut/watch/scenes.tsv"))
                .hasSameTextualContentAs(worked);
    }

    /** A cheap meeting costs its moves that no walk has shown yet, and any other costs more than that. */
    private long cost(Staging meeting) {
        return meeting.games() > CHEAP_GAMES
                ? Long.MAX_VALUE
                : meeting.moves().stream()
                        .filter(move -> !walked.contains(move))
                        .count();
    }

    /**
     * Adds walks until these moves have been shown. Each takes in as many other new moves as it can. For each way to
     * reach or pass the finish, one walk is followed far enough to show whether it is refused.
     */
    private void walk(Predicate<Walk.Move> needed) {
        while (true) {
            Walk best = Collections.max(
                    Walk.best(Walk.TURNS, move -> walked.contains(move) ? 0 : needed.test(move) ? Walk.TURNS + 1 : 1)
                            .values(),
                    Comparator.comparing(Walk::worth));
            if (best.worth() <= Walk.TURNS) {
                return;
            }
            walked.addAll(best.moves());
            Staging whole = Staging.of(best, true);
            boolean isFollowed = best.end().isFinish() && walked.containsAll(whole.moves()) && ends.add(best.end());
            rows.add(Staging.of(best, isFollowed).row());
        }
    }

    private void finishTheWalks() {
        walk(any -> true);
        for (Walk walk : Walk.best(Walk.TURNS, any -> 0).values()) {
            if (walk.end().isFinish() && ends.add(walk.end())) {
                rows.add(Staging.of(walk, true).row());
            }
        }
    }

    /** The ring has 21 squares to move from, and the shortcuts 7, 6 and 7. */
    @Test
    void theWalksHaveEveryMoveOnEveryRoute() throws IOException {
        Set<Walk.Move> moves = new HashSet<>();
        for (Scene walk : Scene.all().stream().filter(Scene::isWalk).toList()) {
            Square square = Square.START;
            for (int turn = 0; turn < Walk.TURNS; turn++) {
                moves.add(new Walk.Move(square, walk.rolls()[turn]));
                square = square.after(walk.rolls()[turn]);
            }
        }
        assertThat(moves).hasSize(5 * 41).noneMatch(move -> move.from().isFinish());
    }
}

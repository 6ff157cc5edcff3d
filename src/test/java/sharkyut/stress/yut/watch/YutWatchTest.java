package sharkyut.stress.yut.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sharkyut.judge.language.Allowance;
import sharkyut.reference.YutSearches;
import sharkyut.stress.Finding;
import sharkyut.stress.WatchResult;
import sharkyut.stress.naming.Mistakes;
import sharkyut.stress.naming.Part;
import sharkyut.stress.watch.Change;
import sharkyut.stress.watch.Focus;
import sharkyut.stress.watch.Watcher.Run;
import sharkyut.support.Subject;

/** The rule of the watch, on programs that run in this JVM. */
class YutWatchTest {

    /** Stands in for a debugger. */
    private record Simulated(String habits, Consumer<YutSearches> slip) implements YutWatch.Recorder {
        @Override
        public List<List<Change>> record(Focus focus, List<Run> runs) {
            return runs.stream().map(this::run).toList();
        }

        private List<Change> run(Run run) {
            List<Change> changes = new ArrayList<>();
            var stops = new AtomicInteger();
            var search = new YutSearches(run.numbers(), total -> {
                if (changes.size() == run.mostChanges() || stops.incrementAndGet() > 50 * run.mostChanges()) {
                    throw new CancellationException();
                }
                if (changes.isEmpty()
                        || !changes.get(changes.size() - 1).value().equals(total)) {
                    changes.add(new Change(0, "total@1", total));
                }
            });
            slip.accept(search);
            try {
                switch (habits.split(" ")[0]) {
                    case "replay" -> search.replay(habits);
                    case "piece-by-piece" -> search.pieceByPiece();
                    default -> search.recurse(habits, 0, 0);
                }
                return changes;
            } catch (CancellationException hasShownItsPart) {
                return changes;
            }
        }
    }

    private static WatchResult watch(String habits, Consumer<YutSearches> slip) throws IOException {
        return YutWatch.of(new Simulated(habits, slip), Allowance.NATIVE, Subject.YUT.puzzle.format(), rules -> false);
    }

    private static String finding(WatchResult watch) {
        assertThat(watch.finding()).as(watch.remark()).isNotNull();
        Map<String, Object> fields = watch.finding().fields();
        return fields.get("stage") + " " + fields.getOrDefault("to", "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"recurse", "recurse one-more", "recurse adds-first", "replay"})
    void aPlainRightProgramIsCleared(String habits) throws IOException {
        WatchResult watch = watch(habits, right -> {});
        assertThat(watch.finding()).isNull();
        assertThat(watch.cleared()).contains(Part.TRACK, Part.PLAY, habits.equals("replay") ? Part.UNDO : Part.TOTAL);
    }

    /** A tentative finding is shown only if a named mistake bears it out. With NOTHING, no total was found. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "recurse bound, UNCLEAR,",
        "recurse memo, UNCLEAR,",
        "recurse one-more bound, UNCLEAR,",
        "recurse best-first bound, UNCLEAR,",
        "recurse siblings, UNCLEAR,",
        "recurse two-pieces, UNCLEAR,",
        "recurse finished-pass, UNCLEAR,",
        "replay first-fastest, UNCLEAR,",
        "replay first-fastest plays-on, UNCLEAR,",
        "replay plays-on, UNCLEAR, TENTATIVE",
        "replay plays-on no-points, UNCLEAR, TENTATIVE",
        "replay plays-on no-points stays, UNCLEAR, TENTATIVE",
        "replay plays-on zeroes, NOTHING,",
        "replay plays-on zeroes no-points stays, NOTHING,",
        "piece-by-piece, UNCLEAR,"
    })
    void noOrderOfSearchIsBlamedOrCleared(String habits, WatchResult.Sight sight, Finding.Weight weight)
            throws IOException {
        WatchResult watch = watch(habits, right -> {});
        assertThat(watch.sight()).as(watch::remark).isEqualTo(sight);
        assertThat(watch.finding() == null ? null : watch.finding().weight()).isEqualTo(weight);
        assertThat(watch.cleared()).doesNotContain(Part.PLAY);
    }

    /** Squares go by their index in the searches' tables. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            recurse              | points | 27 | 29 | track C27
            replay               | points | 2  | 5  | track 4
            recurse siblings     | points | 32 | 40 | track finish
            replay first-fastest | next   | 25 | 30 | track D25
            recurse bound        | points | 20 | 41 | track 40
            recurse              | free   | 20 | 20 | collision 40
            replay               | free   | 5  | 5  | collision 10
            recurse adds-first   | free   | 29 | 29 | collision D25
            recurse one-more     | blocks | 15 | 30 | skipped D30
            replay               | blocks | 22 | 8  | skipped 16
            recurse              | blocks | 32 | 32 | skipped finish
            recurse no-undo      | next   | 0  | 1  | 'state '
            replay no-reset      | next   | 0  | 1  | 'state '
            """)
    void findsTheFirstDifference(String habits, String slip, int square, int value, String found) throws IOException {
        WatchResult watch = watch(habits, search -> {
            BiPredicate<Integer, Integer> right = search.blocks;
            BiPredicate<Integer, Integer> pair = (stands, to) -> stands == square && to == value;
            switch (slip) {
                case "points" -> search.points[square] = value;
                case "next" -> search.next[square] = value;
                default -> search.blocks = slip.equals("free") ? right.and(pair.negate()) : right.or(pair);
            }
        });
        assertThat(finding(watch)).isEqualTo(found);
        assertThat(watch.finding().isCertain()).isTrue();
    }

    /** It could be a program that throws those games away, so only its answers can tell. */
    @Test
    void aBlockedPieceThatSpendsTheRollNeedsAName() throws IOException {
        Finding finding = watch("recurse blocked-pass", right -> {}).finding();
        Mistakes<?> mistakes = Subject.YUT.rulebook.mistakes();
        assertThat(finding.isCertain()).isFalse();
        assertThat(finding.agreesWith())
                .accepts(List.of(mistakes.named("blocked-passes").orElseThrow()))
                .rejects(List.of(mistakes.named("two-40s").orElseThrow()));
    }

    /** The ring has 21 squares to move from, and the shortcuts 7, 6 and 7. */
    @Test
    void theWalksHaveEveryMoveOnEveryRoute() {
        Set<Walk.Move> moves = new HashSet<>();
        for (Scene walk : Scene.walks()) {
            Square square = Square.START;
            for (int roll : walk.rolls().subList(0, Walk.TURNS)) {
                moves.add(new Walk.Move(square, roll));
                square = square.after(roll);
            }
        }
        assertThat(moves).hasSize(5 * 41).noneMatch(move -> move.from().isFinish());
    }
}

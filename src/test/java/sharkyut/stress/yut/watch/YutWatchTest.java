package sharkyut.stress.yut.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sharkyut.reference.YutSearches;
import sharkyut.stress.Rulebook;
import sharkyut.stress.Sighting;
import sharkyut.stress.WatchResult;
import sharkyut.stress.watch.Change;
import sharkyut.stress.watch.Focus;
import sharkyut.stress.watch.Watcher.Run;
import sharkyut.support.Subject;
import sharkyut.support.Wording;

/** The rule of the watch, on programs that run in this JVM. */
class YutWatchTest {

    /** Stands in for a debugger. */
    private record Simulated(String habits, Consumer<YutSearches> slip) implements YutWatch.Recorder {
        @Override
        public void record(Focus focus, List<Run> runs, Predicate<List<Change>> listener) {
            runs.stream().map(this::run).anyMatch(listener.negate());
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
        return YutWatch.of(new Simulated(habits, slip), soFar -> {});
    }

    private static String finding(WatchResult watch) {
        Sighting seen = Sighting.of(watch);
        return (seen.stage() + " " + seen.fields().getOrDefault("to", "")).strip();
    }

    @ParameterizedTest
    @ValueSource(strings = {"recurse", "recurse one-more", "recurse adds-first", "replay"})
    void aPlainRightProgramHasOnlyItsTablesStruckFromTheChecks(String habits) throws IOException {
        WatchResult watch = watch(habits, right -> {});
        assertThat(watch.finding()).isNull();
        assertThat(watch.seenRight()).containsExactly("yut.check.TRACK");
        assertThat(Sighting.of(watch).text()).doesNotContain(Wording.of("yut.watch.input"));
    }

    /** The second column is the key of the way in which a difference on the control inputs could be right. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "recurse bound, unless-cut",
        "recurse memo, unless-cut",
        "recurse one-more bound, unless-cut",
        "recurse best-first bound, unless-cut",
        "recurse best-first,",
        "recurse siblings,",
        "recurse two-pieces, unless-cut",
        "replay first-fastest, unless-cut",
        "replay first-fastest plays-on, unless-discarded",
        "replay first-fastest plays-on no-points,",
        "replay plays-on, unless-discarded",
        "replay plays-on no-points, unless-discarded",
        "replay plays-on no-points stays, unless-discarded",
        "replay plays-on zeroes,",
        "replay plays-on zeroes no-points stays,",
        "piece-by-piece,"
    })
    void noOrderOfSearchIsBlamed(String habits, String doubt) throws IOException {
        WatchResult watch = watch(habits, right -> {});
        assertThat(watch.foundVariable()).isTrue();
        assertThat(watch.finding()).as(watch::text).isNull();
        assertThat(Stream.of("unless-cut", "unless-discarded")
                        .filter(way -> Sighting.of(watch).text().contains(Wording.of("yut.watch." + way))))
                .as(watch::text)
                .containsExactlyElementsOf(Stream.ofNullable(doubt).toList());
    }

    /** Squares go by their index in the searches' tables. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            recurse               | points | 27 | 29 | track C27
            replay                | points | 6  | 5  | track 12
            replay                | next   | 31 | 32 | track 40
            recurse siblings      | points | 32 | 40 | track finish
            replay first-fastest  | next   | 25 | 30 | track D25
            recurse bound         | points | 20 | 41 | track 40
            piece-by-piece        | points | 20 | 41 | track 40
            recurse               | free   | 20 | 20 | collision 40
            replay                | free   | 5  | 5  | collision 10
            recurse adds-first    | free   | 29 | 29 | collision D25
            recurse one-more      | blocks | 15 | 30 | skipped D30
            replay                | blocks | 22 | 8  | skipped 16
            replay                | blocks | 15 | 30 | skipped D30
            recurse               | blocks | 32 | 32 | skipped finish
            recurse no-undo       | next   | 0  | 1  | state
            replay no-reset       | next   | 0  | 1  | state
            recurse finished-pass | next   | 0  | 1  | state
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
        assertThat(finding(watch)).as(watch::text).isEqualTo(found);
        assertThat(Sighting.of(watch).text().contains(Wording.of("yut.left-behind")))
                .isEqualTo(found.matches("(collision|skipped).*"));
    }

    /** However the walks and meetings are mixed, a wrong table is put down to the track. It starts from square 10. */
    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"recurse", "recurse one-more", "replay"})
    void everyWrongSquareAndArrowIsAWrongTrack(String habits) throws IOException {
        for (int at = 5; at < YutSearches.FINISH; at++) {
            int square = at;
            Consumer<YutSearches> scoresMore = search -> search.points[square]++;
            Consumer<YutSearches> skipsOne = search -> search.next[square - 1] = search.next[search.next[square - 1]];
            assertThat(finding(watch(habits, scoresMore))).as("points %d", at).startsWith("track");
            if (square - 1 != 20) { // past 40 there is nothing to skip
                assertThat(finding(watch(habits, skipsOne))).as("arrow %d", at).startsWith("track");
            }
        }
    }

    /** 16, 22, 24, 26, 28 and 30 are each on two squares, and either may be the one that keeps pieces off the other. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"8, 22", "11, 24", "12, 25", "13, 28", "14, 26", "15, 30"})
    void everySquareThatBlocksItsNamesakeIsSeen(int ring, int shortcut) throws IOException {
        for (List<Integer> pair : List.of(List.of(ring, shortcut), List.of(shortcut, ring))) {
            Consumer<YutSearches> slip =
                    search -> search.blocks = search.blocks.or((stands, to) -> pair.equals(List.of(stands, to)));
            for (String habits : List.of("replay", "recurse", "recurse one-more")) {
                assertThat(finding(watch(habits, slip)))
                        .as("%s %s", habits, pair)
                        .startsWith("skipped");
            }
        }
    }

    @Test
    void aDifferenceOnAControlInputIsShownWithItsTurnAndSquaresButIsNoFinding() throws IOException {
        WatchResult watch = watch("recurse blocked-pass", right -> {});
        assertThat(watch.finding()).isNull();
        assertThat(Sighting.of(watch).text())
                .contains("1 1 1 1 1 1 1 1 1 2", "At turn 9", "on start would land on 2")
                .contains(Wording.of("yut.watch.unless-discarded"));
    }

    @Test
    void theWatchStopsAtTheFirstDifferenceAndTellsWhatStoodBeforeIt() throws IOException {
        List<WatchResult> told = new ArrayList<>();
        YutWatch.of(new Simulated("recurse", search -> search.points[27] = 29), told::add);
        assertThat(told).hasSizeBetween(2, Scene.all().size() / 2);
        assertThat(told.remove(told.size() - 1).finding()).isNotNull();
        assertThat(told)
                .allMatch(soFar -> soFar.finding() == null && soFar.seenRight().isEmpty());
        assertThat(told.get(1).text()).contains("of 3 inputs");
    }

    @ParameterizedTest
    @CsvSource({"30s-collide, false", "undo-keeps-mark, false", "two-40s, true"})
    void aNameThatWouldHaveMadeTheSkippedMoveContradictsIt(String name, boolean contradicts) throws IOException {
        WatchResult watch =
                watch("recurse", search -> search.blocks = search.blocks.or((stands, to) -> stands == 15 && to == 30));
        Rulebook rulebook = Subject.YUT.rulebook;
        assertThat(rulebook.contradicts(
                        watch.finding(), List.of(rulebook.mistakes().named(name).orElseThrow())))
                .isEqualTo(contradicts);
    }
}

package sharkyut.stress.naming;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Rules;
import sharkyut.reference.FaultyYut;
import sharkyut.reference.Inputs;
import sharkyut.reference.YutArrows;
import sharkyut.stress.naming.Mistake.Prior;
import sharkyut.support.Subject;

class MistakesTest {
    @ParameterizedTest
    @CsvFileSource(resources = "/witnesses.tsv", delimiter = '\t', numLinesToSkip = 1)
    void eachKnownMistakeGivesItsWitnessAnswer(Subject subject, String name, String input, int right, int gives) {
        assertThat(subject.assuming("").answer(Inputs.parse(input))).isEqualTo(right);
        assertThat(subject.assuming(name).answer(Inputs.parse(input))).isEqualTo(gives);
        assertThat(subject.rulebook.mistakes().named(name).orElseThrow().prior())
                .isEqualTo(Prior.KNOWN);
    }

    @Property(seed = "1", tries = 60)
    void withoutAMistakeTheModelAgreesWithTheReference(@ForAll Subject subject, @ForAll Random random) {
        int[] numbers = subject == Subject.SHARK ? Inputs.deepBoard(random, 20) : Inputs.rolls(random);
        assertThat(subject.assuming("").answer(numbers)).isEqualTo(subject.reference.applyAsInt(numbers));
    }

    static Stream<Arguments> sameChangeToTheTestsOwnTables() {
        Map<String, Consumer<YutArrows>> changes = new TreeMap<>();
        changes.put("points:D30=83", it -> YutArrows.copies("D30").forEach(square -> it.points[square] = 83));
        changes.put("points:finish=40", it -> it.points[YutArrows.FINISH] = 40);
        changes.put("route-points:D35+A=3", it -> it.points[at("D35")] = 3);
        changes.put("arrow:A19=D30", it -> it.next[at("A19")] = it.firstStep[at("A19")] = at("D30"));
        changes.put("shortcut:20=A13", it -> it.firstStep[at("20")] = at("A13"));
        changes.put("no-shortcut:10", it -> it.firstStep[at("10")] = at("12"));
        changes.put("shortcut-in-passing:10", it -> it.next[at("10")] = at("A13"));
        changes.put("shortcut-too-far:10", it -> it.firstStep[at("10")] = at("A16"));
        changes.put("never-blocks:40", it -> YutArrows.copies("40").forEach(square -> it.blockers[square] = 0));
        changes.put(
                "per-route:D35", it -> YutArrows.copies("D35").forEach(square -> it.blockers[square] = 1L << square));
        changes.put("pieces:2", it -> it.pieces = 2);
        changes.put("blocks:10+40", it -> {
            it.blockers[at("10")] |= YutArrows.mask("40");
            YutArrows.copies("40").forEach(square -> it.blockers[square] |= YutArrows.mask("10"));
        });
        return changes.entrySet().stream().map(change -> Arguments.of(change.getKey(), change.getValue()));
    }

    private static int at(String square) {
        return YutArrows.NAMES.indexOf(square);
    }

    @ParameterizedTest
    @MethodSource
    void sameChangeToTheTestsOwnTables(String name, Consumer<YutArrows> change) {
        var tables = new YutArrows();
        change.accept(tables);
        tables.followArrows();
        Rules model = Subject.YUT.assuming(name);
        assertThat(Subject.YUT.sample(1, 100))
                .allMatch(rolls -> model.answer(rolls) == Math.max(0, tables.best(rolls)))
                .anyMatch(rolls -> model.answer(rolls) != Subject.YUT.answer(rolls));
    }

    /** The model skips branches, which must not change what a faulty undo does to the later ones. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "undo-forgets-mark",
                "undo-keeps-mark",
                "origin-stays-marked",
                "blocked-ends-turn",
                "finished-ends-turn",
                "undo-keeps-piece",
                "undo-keeps-points",
                "bound:20"
            })
    void aFaultySearchAgreesWithOneThatSkipsNothing(String fault) {
        Rules model = Subject.YUT.assuming(fault);
        assertThat(Subject.YUT.sample(2, 8))
                .allMatch(rolls -> model.answer(rolls) == new FaultyYut(fault, rolls).answer());
    }

    @ParameterizedTest
    @EnumSource
    void namesAreUniqueAndParseBack(Subject subject) {
        List<Mistake> all = subject.rulebook.mistakes().all();
        assertThat(all.stream().map(Mistake::name))
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("[\\w:=+-]+"));
        for (int i = 0; i < all.size(); i += i < 300 ? 1 : 97) {
            String name = all.get(i).name();
            assertThat(subject.rulebook.mistakes().named(name.toLowerCase(Locale.ROOT)))
                    .map(Mistake::name)
                    .contains(name);
        }
    }

    /** A name keeps its meaning, so a line may be added but never changed. Some matter only beside another mistake. */
    @ParameterizedTest
    @CsvFileSource(resources = "/released-mistakes.tsv", delimiter = '\t')
    void aReleasedNameKeepsItsAnswers(Subject subject, String name, String input, int answer) {
        int[] numbers = Inputs.parse(input);
        assertThat(subject.assuming(name).answer(numbers)).isEqualTo(answer);
        assertThat(subject.assuming(name.replaceFirst(",?[^,]*$", "")).answer(numbers))
                .as("without its last mistake")
                .isNotEqualTo(answer);
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource
    void theGameOfEveryLikelyMistakeCanBeShown(Subject subject) {
        subject.rulebook.mistakes().all().parallelStream()
                .filter(mistake -> mistake.prior() != Prior.REMOTE)
                .forEach(mistake -> {
                    Rules model = subject.rulebook.mistakes().under(List.of(mistake));
                    for (int[] input : subject.sample(1, 8)) {
                        Explanation game = model.explain(input);
                        assertThat(game.text(true)).as(mistake.name()).isNotBlank();
                        assertThat(game.svg("a: b")).as(mistake.name()).contains("</svg>");
                    }
                });
    }

    @ParameterizedTest
    @EnumSource
    void everyFamilyIsPinned(Subject subject) throws IOException {
        String pinned = Files.readString(Path.of("src/test/resources/released-mistakes.tsv"));
        assertThat(subject.rulebook.mistakes().all().stream()
                        .map(mistake -> mistake.name().replaceFirst(":.*", ":"))
                        .distinct())
                .allMatch(family -> Pattern.compile(
                                subject + "\t(\\S*,)?" + family + (family.endsWith(":") ? "[^,]*?\t" : "\t"))
                        .matcher(pinned)
                        .find());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SHARK | turn-90,turn-clockwise              | true
            SHARK | first-fish-dropped,first-fish-twice | true
            YUT   | points:2=1,points:2=3               | true
            YUT   | pieces:2,two-40s,pieces:3           | true
            YUT   | points:2=1,points:4=3               | false
            YUT   | 30s-collide,collide-by-number       | false
            YUT   | d30-per-route,per-route:D30         | false
            """)
    void tellsWhichMistakesContradictEachOther(Subject subject, String names, boolean contradict) {
        Mistakes<?> mistakes = subject.rulebook.mistakes();
        assertThat(mistakes.contradiction(Stream.of(names.split(","))
                                .map(name -> mistakes.named(name).orElseThrow())
                                .toList())
                        .isPresent())
                .isEqualTo(contradict);
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource
    void theSuiteExposesEveryPairableMistakeThatChangesAnAnswer(Subject subject) throws IOException {
        List<int[]> suite = List.copyOf(subject.testdata().values());
        assertThat(suite).hasSizeLessThanOrEqualTo(100);
        List<String> unexposed = subject.rulebook.mistakes().all().parallelStream()
                .filter(mistake -> mistake.prior() != Prior.REMOTE)
                .filter(mistake -> {
                    Rules model = subject.rulebook.mistakes().under(List.of(mistake));
                    long times = suite.stream()
                            .filter(input -> model.answer(input) != subject.answer(input))
                            .limit(2)
                            .count();
                    return times < (subject == Subject.SHARK ? 2 : 1);
                })
                .map(Mistake::name)
                .toList();
        assertThat(unexposed)
                .containsExactlyInAnyOrderElementsOf(
                        Files.readAllLines(Path.of("src/test/resources/unexposed", subject.puzzle.name() + ".txt")));
    }

    @Property(seed = "2", tries = 150)
    void anyOrderOfAnyNamesGivesOneResultOrOneRefusal(@ForAll Subject subject, @ForAll Random random) {
        Mistakes<?> mistakes = subject.rulebook.mistakes();
        List<Mistake> likely = mistakes.all().stream()
                .filter(mistake -> mistake.prior().compareTo(Prior.LIKELY) <= 0)
                .toList();
        int first = random.nextInt(likely.size());
        List<Mistake> chosen = random.ints(4, 0, 30)
                .mapToObj(i -> likely.get((first + i) % likely.size()))
                .toList();
        List<Mistake> again = new ArrayList<>(chosen);
        again.add(mistakes.named(chosen.get(0).name().toUpperCase(Locale.ROOT)).orElseThrow());
        Collections.shuffle(again, random);
        assertThat(mistakes.contradiction(again)).isEqualTo(mistakes.contradiction(chosen));
        for (int[] input : subject.sample(random.nextInt(), 5)) {
            assertThat(subject.rulebook.mistakes().under(again).answer(input))
                    .isEqualTo(subject.rulebook.mistakes().under(chosen).answer(input));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"no-blocking", "undo-forgets-mark", "finish-holds-one", "entry-unchecked"})
    void aRefusedFinishIsRefusedWhateverBlocks(String other) {
        for (String rolls : List.of("5 5 5 5 5 5 5 5 5 5", "5 5 5 2 5 5 2 5 5 5")) {
            assertThat(Subject.YUT.assuming("finish-refused," + other).answer(Inputs.parse(rolls)))
                    .isEqualTo(Subject.YUT
                            .assuming(other + ",finish-refused-on:any")
                            .answer(Inputs.parse(rolls)));
        }
    }
}

package sharkyut.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import sharkyut.judge.language.SourceFile;
import sharkyut.output.Message;
import sharkyut.stress.Trial;
import sharkyut.stress.naming.Mistake;
import sharkyut.support.Subject;

/** The docs show what the program does. */
class DocsTest {
    private static final Pattern EXAMPLE =
            Pattern.compile("(?m)^\\$ (?:echo (.*) \\| )?(?:sharkyut|java -jar \\S+) (.*)\n((?:(?!```|\\$ ).*\n)*)");

    private static final Pattern STRESS = Pattern.compile("stress (\\S+) (?:--lang (\\w+) )?--seed (\\d+) (\\S+)");

    /** The README and the Korean page show the same runs, so each is made only once. */
    private static final Map<String, Trial> TRIALS = new HashMap<>();

    @AfterEach
    void restore() {
        Languages.choose("--lang=en");
        System.clearProperty("sharkyut.launcher");
    }

    static Stream<Arguments> stressExamples() throws IOException {
        return examples().stream().filter(DocsTest::isStress);
    }

    static Stream<Arguments> otherExamples() throws IOException {
        return examples().stream().filter(example -> !isStress(example));
    }

    private static boolean isStress(Arguments example) {
        return example.get()[0].toString().startsWith("stress ");
    }

    private static List<Arguments> examples() throws IOException {
        List<Arguments> examples = new ArrayList<>();
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            for (Path page : Stream.concat(
                            Stream.of(Path.of("README.md")),
                            docs.filter(file -> file.toString().endsWith(".md")))
                    .toList()) {
                EXAMPLE.matcher(Files.readString(page))
                        .results()
                        .forEach(example -> examples.add(Arguments.of(
                                example.group(2), Objects.toString(example.group(1), ""), example.group(3))));
            }
        }
        assertThat(examples).hasSizeGreaterThan(10);
        return examples;
    }

    @ParameterizedTest(name = "{0}")
    @DisabledOnOs(OS.WINDOWS)
    @MethodSource("otherExamples")
    void everyExampleIsRealOutput(String arguments, String stdin, String shown) {
        System.setProperty("sharkyut.launcher", "sharkyut");
        Run run = Run.fed(stdin + "\n", arguments);
        assertShows(run.out().isEmpty() ? run.err() : run.out(), shown);
    }

    @Tag("slow")
    @ParameterizedTest(name = "{0}")
    @DisabledOnOs(OS.WINDOWS)
    @MethodSource("stressExamples")
    void everyReportIsRealOutput(String arguments, String stdin, String shown) throws IOException {
        Matcher command = STRESS.matcher(arguments);
        assertThat(command.matches()).isTrue();
        Languages.choose("--lang=" + Objects.toString(command.group(2), "en"));
        Subject subject = Subject.valueOf(Puzzles.find(command.group(1)).name().toUpperCase(Locale.ROOT));
        String run = subject + " " + command.group(3) + " " + command.group(4);
        Trial trial = TRIALS.containsKey(run)
                ? TRIALS.get(run).watchedAgain()
                : Trial.of(subject, SourceFile.read(Path.of(command.group(4))), Long.parseLong(command.group(3)));
        TRIALS.put(run, trial);
        assertShows(trial.report(), shown);
    }

    /** A line of three dots stands for any lines. */
    private static void assertShows(String printed, String shown) {
        String pattern = Stream.of(unmeasured(shown).split("(?m)^\\.\\.\\.\n", -1))
                .map(Pattern::quote)
                .collect(Collectors.joining("(?s:.*)"));
        assertThat(unmeasured(printed)).matches(pattern);
    }

    /** Leaves out times, sizes, and the last line, whose command depends on how the program was started. */
    private static String unmeasured(String text) {
        return text.replaceAll("(?ms)^(Next|다음 할 일):.*", "$1").replaceAll("\\d+ ms *(\\d+ MB|-)?", "N ms");
    }

    /** The page lists a name of every kind. Those that were seen in public solutions have a row with their meaning. */
    @ParameterizedTest
    @EnumSource
    void theMistakesPageHasEveryFamily(Subject subject) throws IOException {
        String page = Files.readString(Path.of("docs/mistakes.md"));
        Set<String> families = new HashSet<>();
        for (Mistake mistake : subject.rulebook.mistakes().all()) {
            Message meaning = mistake.family().describe(mistake.words());
            if (families.add(meaning.key())) {
                boolean hasRow = mistake.prior() == Mistake.Prior.KNOWN;
                assertThat(page).contains("`" + mistake.name() + "`" + (hasRow ? " | " + meaning + " |" : ""));
            }
        }
    }
}

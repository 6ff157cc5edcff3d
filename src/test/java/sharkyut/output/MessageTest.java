package sharkyut.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sharkyut.stress.naming.Mistake;
import sharkyut.support.Subject;

class MessageTest {
    private static Map<String, String> read(String file) throws IOException {
        var properties = new Properties();
        try (Reader text = Files.newBufferedReader(Path.of("src/main/resources/sharkyut/output", file))) {
            properties.load(text);
        }
        return properties.stringPropertyNames().stream().collect(Collectors.toMap(key -> key, properties::getProperty));
    }

    private static Map<String, Set<String>> arguments(Map<String, String> bundle) {
        return bundle.keySet().stream()
                .collect(Collectors.toMap(
                        key -> key,
                        key -> Pattern.compile("\\{\\d+}")
                                .matcher(bundle.get(key))
                                .results()
                                .map(MatchResult::group)
                                .collect(Collectors.toSet())));
    }

    @Test
    void bothBundlesHaveTheSameKeysAndArguments() throws IOException {
        assertThat(arguments(read("messages_ko.properties"))).isEqualTo(arguments(read("messages.properties")));
    }

    @Test
    void noParticleDependsOnWhatIsFilledIn() throws IOException {
        assertThat(read("messages_ko.properties").values())
                .noneMatch(Pattern.compile("\\{\\d+}'?(은|는|이|가|을|를|와|과|로|으로)(?!\\p{L})")
                        .asPredicate());
    }

    @Test
    void everyKeyInTheSourceIsInTheBundle() throws IOException {
        Set<String> keys = read("messages.properties").keySet();
        String groups = keys.stream()
                .filter(key -> key.contains("."))
                .map(key -> key.split("\\.")[0])
                .filter(group -> !group.equals("sharkyut"))
                .distinct()
                .collect(Collectors.joining("|"));
        Pattern literal = Pattern.compile("\"((?:" + groups + ")\\.[\\w.-]*\\w)\"");
        List<String> used = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                literal.matcher(Files.readString(file)).results().forEach(key -> used.add(key.group(1)));
            }
        }
        assertThat(used).hasSizeGreaterThan(150).isSubsetOf(keys);
    }

    @ParameterizedTest
    @EnumSource
    void everyMistakeHasItsTwoSentences(Subject subject) {
        for (Mistake mistake : subject.rulebook.mistakes().all()) {
            assertThat(mistake.family().describe(mistake.words()).in(Locale.KOREAN)
                            + mistake.rule().in(Locale.ROOT))
                    .doesNotContain("{");
        }
    }

    @Test
    void argumentsStayAsTheyAre() {
        assertThat(Message.message("run.cannot-start", "it's {1}", 1234567).in(Locale.ROOT))
                .isEqualTo("cannot start 'it's {1}': 1234567");
    }

    @Test
    void koreanIsTwoColumnsWide() {
        assertThat(Columns.pad("말 1", 6)).isEqualTo("말 1  ");
        assertThat(Columns.hang("a", 70, "가나 다라 마바 b"))
                .isEqualTo("a" + " ".repeat(69) + "가나 다라\n" + " ".repeat(70) + "마바 b\n");
    }
}

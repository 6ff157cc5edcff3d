package sharkyut.stress.naming;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.puzzle.Puzzle;

/** Puts the named mistakes, and the evidence for them, into words. */
public final class NamesText {
    private static final int MOST_WITH_RULES = 3;

    private NamesText() {}

    /** Describes each family once, and states each rule once. With many mistakes the rules are left out, for room. */
    public static String of(Names names) {
        var text = new StringBuilder();
        Set<Message> rules = new HashSet<>();
        for (Mistake first : oneOfEachFamily(names)) {
            Family family = first.family();
            List<String> words = words(names, first);
            String open = words.contains("?") ? " " + say("stress.open-value") : "";
            text.append(say(first.part().isOfSearch() ? "stress.search-fault" : "stress.mistake", family.name(words))
                    + "\n");
            text.append(Columns.row(say("stress.as-if"), family.describe(words) + open));
            if (names.mistakes().size() <= MOST_WITH_RULES && rules.add(first.rule())) {
                text.append(
                        Columns.row(say(first.part().isOfSearch() ? "stress.advice" : "stress.rule"), first.rule()));
            }
        }
        return text + Columns.wrap(say("stress.predicts", names.answers().size()));
    }

    /** Says that a forgotten undo looks the same, if a mistake is about which pieces may move. */
    public static String leftBehind(Puzzle puzzle, Names names) {
        boolean isAlike = names.mistakes().stream().anyMatch(mistake -> mistake.part() == Part.PIECES);
        return isAlike ? Columns.wrap(say(puzzle.name() + ".left-behind")) : "";
    }

    /** The mistakes in words, for a report's last lines. */
    public static Message cause(Names names) {
        String sentences = oneOfEachFamily(names).stream()
                .map(mistake -> mistake.family().describe(words(names, mistake)).toString())
                .collect(Collectors.joining(" "));
        return message("stress.cause.names", sentences);
    }

    private static Collection<Mistake> oneOfEachFamily(Names names) {
        Map<Family, Mistake> first = new LinkedHashMap<>();
        names.mistakes().forEach(mistake -> first.putIfAbsent(mistake.family(), mistake));
        return first.values();
    }

    private static List<String> words(Names names, Mistake mistake) {
        return IntStream.range(0, mistake.words().size())
                .mapToObj(blank -> word(names, mistake.family(), blank))
                .toList();
    }

    /** Fills a blank with all its named values, such as 2/4/6, or with ? where other values fit equally. */
    private static String word(Names names, Family family, int blank) {
        Function<List<Mistake>, List<String>> words = mistakes -> mistakes.stream()
                .filter(mistake -> mistake.family().equals(family))
                .map(mistake -> mistake.words().get(blank))
                .toList();
        List<String> named = words.apply(names.mistakes());
        return named.containsAll(words.apply(names.alike())) ? String.join("/", named) : "?";
    }

    /** Lists what to check when no mistake is named, going by whether the wrong answers are too high or too low. */
    public static String side(Puzzle puzzle, Names names, Set<String> seenRight) {
        List<Answer> wrong = names.answers().stream().filter(Answer::isWrong).toList();
        long above = wrong.stream()
                .filter(answer -> answer.value() > answer.testCase().answer())
                .count();
        String side = above == 0 ? "below" : above == wrong.size() ? "above" : "both";
        String checks = Stream.of(Part.values())
                .flatMap(part ->
                        Stream.of(puzzle.name() + ".check." + part, puzzle.name() + ".check." + part + "." + side))
                .filter(key -> Message.exists(key) && !seenRight.contains(key))
                .map(key -> Columns.hang("  -", 4, say(key)))
                .collect(Collectors.joining());
        return wrong.isEmpty()
                ? ""
                : Columns.wrap(say("stress.side." + side, wrong.size(), above) + " " + say("stress.check")) + checks;
    }
}

package sharkyut.diagnosis;

import static sharkyut.output.Message.say;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.puzzle.Edit;
import sharkyut.puzzle.Puzzle;

/** Named mistakes, and the evidence for them, for people. */
final class NamesText {

    private NamesText() {}

    /** A family that holds in several places is said once, and so is a rule. Many mistakes get no rules, for room. */
    static String of(Names names) {
        var text = new StringBuilder();
        Set<Message> rules = new HashSet<>();
        Collection<List<Edit>> families = names.reported().stream()
                .collect(Collectors.groupingBy(Edit::family, LinkedHashMap::new, Collectors.toList()))
                .values();
        for (List<Edit> family : families) {
            Edit first = family.get(0);
            List<List<String>> words =
                    family.stream().map(edit -> knownWords(edit, names)).toList();
            String all = words.stream().map(first.family()::name).collect(Collectors.joining(", "));
            boolean together = words.get(0).size() == 1 && words.size() > 1;
            String said = together
                    ? first.family()
                            .mistake(List.of(
                                    words.stream().map(one -> one.get(0)).collect(Collectors.joining("/"))))
                            .toString()
                    : words.stream()
                            .map(each -> first.family().mistake(each).toString())
                            .collect(Collectors.joining(" "));
            text.append(Columns.wrap(say(first.isOfSearch() ? "stress.search-fault" : "stress.mistake", all)));
            text.append(Columns.row(
                    say("stress.program"), all.contains("?") ? said + " " + say("stress.open-value") : said));
            if (families.size() <= 3 && rules.add(first.rule())) {
                text.append(Columns.row(say(first.isOfSearch() ? "stress.advice" : "stress.rule"), first.rule()));
            }
        }
        String key = names.unexplained() == 0 ? "stress.predicts" : "stress.unexplained";
        return text.isEmpty()
                ? ""
                : text + Columns.wrap(say(key, names.answers().size(), names.unexplained()));
    }

    /** Where several values fit equally, only what they share is named. */
    private static List<String> knownWords(Edit edit, Names names) {
        List<Edit> alike = names.alike().stream()
                .filter(other -> other.family().equals(edit.family()))
                .toList();
        return IntStream.range(0, edit.words().size())
                .mapToObj(i -> alike.stream()
                                .allMatch(other ->
                                        other.words().get(i).equals(edit.words().get(i)))
                        ? edit.words().get(i)
                        : "?")
                .toList();
    }

    /** With no name, the side on which the wrong answers lie still says what to check. */
    static String side(Puzzle puzzle, Names names) {
        List<Answer> wrong = names.answers().stream().filter(Answer::isWrong).toList();
        long above = wrong.stream()
                .filter(answer -> answer.value() > answer.testCase().answer())
                .count();
        String side = above == 0 ? "below" : above == wrong.size() ? "above" : "both";
        return wrong.isEmpty()
                ? ""
                : Columns.wrap(
                        say("stress.side." + side, wrong.size(), above) + " " + say(puzzle.name() + ".check." + side));
    }
}

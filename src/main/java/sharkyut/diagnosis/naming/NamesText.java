package sharkyut.diagnosis.naming;

import static sharkyut.output.Message.say;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import sharkyut.mistake.Edit;
import sharkyut.mistake.Family;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.puzzle.Puzzle;

/** Named mistakes, and the evidence for them, for people. */
public final class NamesText {
    private static final int MOST_WITH_RULES = 3;

    private NamesText() {}

    /** A family that holds in several places is said once, and so is a rule. Many mistakes get no rules, for room. */
    public static String of(Names names) {
        var text = new StringBuilder();
        Set<Message> rules = new HashSet<>();
        for (Family family :
                names.reported().stream().map(Edit::family).distinct().toList()) {
            Edit first = names.reported().stream()
                    .filter(edit -> edit.family().equals(family))
                    .findFirst()
                    .orElseThrow();
            List<String> words = IntStream.range(0, first.words().size())
                    .mapToObj(blank -> word(names, family, blank))
                    .toList();
            String open = words.contains("?") ? " " + say("stress.open-value") : "";
            text.append(say(first.part().isOfSearch() ? "stress.search-fault" : "stress.mistake", family.name(words))
                    + "\n");
            text.append(Columns.row(say("stress.program"), family.mistake(words) + open));
            if (names.reported().size() <= MOST_WITH_RULES && rules.add(first.rule())) {
                text.append(
                        Columns.row(say(first.part().isOfSearch() ? "stress.advice" : "stress.rule"), first.rule()));
            }
        }
        String key = names.unexplained() == 0 ? "stress.predicts" : "stress.unexplained";
        String evidence = Columns.wrap(say(key, names.answers().size(), names.unexplained()));
        return text.isEmpty() ? "" : text + evidence;
    }

    /** Such as 2/4/6. Where other values fit equally, it is left open. */
    private static String word(Names names, Family family, int blank) {
        Function<List<Edit>, List<String>> words = edits -> edits.stream()
                .filter(edit -> edit.family().equals(family))
                .map(edit -> edit.words().get(blank))
                .toList();
        List<String> named = words.apply(names.reported());
        return named.containsAll(words.apply(names.alike())) ? String.join("/", named) : "?";
    }

    /** With no name, the side on which the wrong answers lie still says what to check. */
    public static String side(Puzzle puzzle, Names names) {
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

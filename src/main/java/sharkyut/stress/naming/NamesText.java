package sharkyut.stress.naming;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.puzzle.Puzzle;

/** Puts the named mistakes, and the evidence for them, into words. */
public record NamesText(Puzzle puzzle, Names names) {
    private static final int MOST_WITH_RULES = 3;

    /** Describes each mistake, and states each rule once. With many mistakes the rules are left out, for room. */
    public String mistakes() {
        var text = new StringBuilder();
        Set<Message> rules = new HashSet<>();
        for (Mistake mistake : names.mistakes()) {
            List<String> words = names.words(mistake);
            boolean isOfSearch = mistake.part().isOfSearch();
            String open = words.contains("?") ? " " + say("stress.open-value") : "";
            String name = mistake.family().name(words);
            text.append(say(isOfSearch ? "stress.search-fault" : "stress.mistake", name) + "\n");
            text.append(Columns.row(say("stress.as-if"), mistake.family().describe(words) + open));
            if (names.mistakes().size() <= MOST_WITH_RULES && rules.add(mistake.rule())) {
                text.append(Columns.row(say(isOfSearch ? "stress.advice" : "stress.rule"), mistake.rule()));
            }
        }
        return text + Columns.wrap(say("stress.predicts", names.answers().size()));
    }

    /** Says that a forgotten undo looks the same, if a mistake is about which pieces may move. */
    public String leftBehind() {
        boolean isAlike = names.mistakes().stream().anyMatch(mistake -> mistake.part() == Part.PIECES);
        return isAlike ? Columns.wrap(say(puzzle.name() + ".left-behind")) : "";
    }

    /** The mistakes in words, for a report's last lines. */
    public Message cause() {
        String sentences = names.mistakes().stream()
                .map(mistake -> mistake.family().describe(names.words(mistake)).toString())
                .collect(Collectors.joining(" "));
        return message("stress.cause.names", sentences);
    }

    /** Lists what to check when no mistake is named, going by whether the wrong answers are too high or too low. */
    public String thingsToCheck(Set<String> seenRight) {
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

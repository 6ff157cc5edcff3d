package sharkyut.diagnosis;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import sharkyut.judge.Case;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.puzzle.Edit;
import sharkyut.puzzle.Generator;
import sharkyut.puzzle.Puzzle;
import sharkyut.puzzle.Solution;
import sharkyut.puzzle.Solver;
import sharkyut.puzzle.Variant;

/** Named mistakes, and the evidence for them, for people. */
final class NamesText {
    private static final int COLUMN = 18;
    private static final int MOST_SAMPLED = 20_000;
    private static final long MOST_NODES = 4_000_000;

    private NamesText() {}

    static String mistake(Edit edit) {
        return say(edit.isOfSearch() ? "stress.search-fault" : "stress.mistake", edit.name()) + "\n"
                + row("stress.program", edit.mistake())
                + row(edit.isOfSearch() ? "stress.advice" : "stress.rule", edit.rule());
    }

    static String cause(Names names) {
        String all = Names.joined(names.edits()).replace(",", ", ");
        if (!names.isWhole()) {
            return say("stress.cause.partial", all);
        }
        return names.edits().size() == 1 ? names.edits().get(0).mistake().toString() : say("stress.cause.several", all);
    }

    static String evidence(Outcome outcome) {
        Names names = outcome.names();
        Puzzle puzzle = outcome.plan().puzzle();
        Variant model = puzzle.under(names.edits());
        if (names.isWhole()) {
            return whole(names, howOften(puzzle, model)) + "\n"
                    + firstDifference(puzzle, model, outcome.counterexample().orElseThrow());
        }
        Optional<Answer> explained = names.explained();
        if (explained.isEmpty()) {
            return "";
        }
        Answer other = names.unexplained().stream()
                .filter(Answer::isWrong)
                .findFirst()
                .orElse(names.unexplained().get(0));
        return Columns.wrap(say("stress.partial", Names.joined(names.edits()).replace(",", ", ")))
                + example("stress.explained", explained.get(), model)
                + firstDifference(puzzle, model, explained.get().testCase())
                + example("stress.unexplained", other, model).replaceFirst("\n$", "");
    }

    private static String example(String key, Answer answer, Variant model) {
        Case testCase = answer.testCase();
        return "\n" + Columns.wrap(say(key, testCase.answer(), answer.value(), model.answer(testCase.numbers()))) + "\n"
                + testCase.input() + "\n";
    }

    private static String whole(Names names, String howOften) {
        long wrong = names.answers().stream().filter(Answer::isWrong).count();
        var text = new StringBuilder(
                Columns.wrap(say("stress.predicts", names.answers().size(), wrong) + " " + howOften));
        for (List<Edit> alike : names.alike()) {
            String differs = alike.stream()
                    .filter(edit -> !names.edits().contains(edit))
                    .map(edit -> edit.mistake().toString())
                    .collect(Collectors.joining(" "));
            text.append(Columns.wrap(say("stress.alike", Names.joined(alike), differs)));
        }
        return text.toString();
    }

    /** It tries uniform inputs until the share is roughly known, or a slow model has done enough work. */
    private static String howOften(Puzzle puzzle, Variant model) {
        var generator = new Generator(puzzle, 1);
        Solver engine = puzzle.newSolver();
        int wrong = 0;
        int tried = 0;
        for (long nodes = 0; wrong < 100 && tried < MOST_SAMPLED && (tried < 20 || nodes < MOST_NODES); tried++) {
            int[] numbers = generator.uniform();
            Solution solution = model.solve(numbers);
            nodes += solution.nodes();
            wrong += solution.answer() == engine.solve(numbers).answer() ? 0 : 1;
        }
        if (10 * wrong >= tried) {
            return 20 * wrong >= 19 * tried
                    ? say("stress.always")
                    : say("stress.common", Math.round(10.0 * wrong / tried) * 10);
        }
        return wrong < 3
                ? say("stress.very-rare", wrong, tried)
                : say("stress.rare", new BigDecimal(tried / wrong, new MathContext(1)).toPlainString());
    }

    private static String firstDifference(Puzzle puzzle, Variant model, Case counterexample) {
        Message over = message("stress.game-over");
        return Parting.of(puzzle.under(List.of()), model, counterexample.numbers())
                .map(step -> Columns.wrap(say("stress.parting", step.when()))
                        + row("stress.real", Objects.requireNonNullElse(step.real(), over))
                        + row("stress.program", Objects.requireNonNullElse(step.mistaken(), over)))
                .orElse(Columns.wrap(say("stress.search-only", counterexample.answer())));
    }

    private static String row(String heading, Object words) {
        return Columns.hang("  " + say(heading), COLUMN, words);
    }
}

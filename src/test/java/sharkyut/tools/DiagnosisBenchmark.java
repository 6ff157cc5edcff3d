package sharkyut.tools;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import sharkyut.judge.language.Program;
import sharkyut.puzzle.Generator;
import sharkyut.puzzle.Rules;
import sharkyut.stress.Trial;
import sharkyut.stress.naming.Mistake;
import sharkyut.stress.naming.Mistake.Prior;
import sharkyut.support.Subject;

/** How often stress names programs that are made from its own mistakes, or from none of them, and at what cost. */
public final class DiagnosisBenchmark {
    private static final int PROGRAMS = Integer.getInteger("programs", 40);
    private static final int FRESH_INPUTS = 2000;

    /** A slow program takes this long for a case, one case at a time, and so meets the deadline. */
    private static final Duration SLOW = Duration.ofMillis(500);

    private DiagnosisBenchmark() {}

    public static void main(String[] args) throws IOException {
        for (Subject subject : Subject.values()) {
            List<Mistake> all = subject.rulebook.mistakes().all();
            List<Mistake> near = all.stream()
                    .filter(mistake -> mistake.prior() != Prior.REMOTE)
                    .toList();
            List<Mistake> known = all.stream()
                    .filter(mistake -> mistake.prior() == Prior.KNOWN)
                    .toList();
            System.out.printf(
                    "%s: %d mistakes, %d not remote, %d known%n", subject, all.size(), near.size(), known.size());
            measure(subject, "1 of all", all, 1, Duration.ZERO);
            measure(subject, "2 not remote, slow", near, 2, SLOW);
            measure(subject, "3 known", known, 3, Duration.ZERO);
            measure(subject, "3 not remote", near, 3, Duration.ZERO);
            measure(subject, "4 not remote", near, 4, Duration.ZERO);
            measure(subject, "no mistake", near, 0, Duration.ZERO);
        }
    }

    /** Programs that stress does not break are left out, unless a random input does. */
    private static void measure(Subject subject, String kind, List<Mistake> among, int size, Duration aRun)
            throws IOException {
        if (!(subject + " " + kind).matches(System.getProperty("only", ".*"))) {
            return;
        }
        var random = new Random(Integer.getInteger("seed", 1));
        List<Integer> runs = new ArrayList<>();
        List<Long> millis = new ArrayList<>();
        Map<String, Integer> tally = new TreeMap<>();
        for (int seed = 1; runs.size() < PROGRAMS; seed++) {
            List<Mistake> mistakes = random.ints(0, among.size())
                    .distinct()
                    .limit(size)
                    .mapToObj(among::get)
                    .toList();
            if (subject.rulebook.mistakes().contradiction(mistakes).isPresent()) {
                continue;
            }
            ToIntFunction<int[]> program = size == 0
                    ? outsideTheModel(subject, random)
                    : subject.rulebook.mistakes().under(mistakes)::answer;
            long began = System.nanoTime();
            Trial trial = Trial.of(subject, Program.of(program), aRun, seed, 1);
            long took = (System.nanoTime() - began) / 1_000_000;
            if (trial.outcome().failure() != null || differs(subject, program, subject.assuming(""))) {
                String outcome = outcome(subject, mistakes, program, trial);
                tally.merge(outcome, 1, Integer::sum);
                runs.add(trial.runs());
                millis.add(took);
                boolean dull = outcome.equals(size == 0 ? "no name" : "all named");
                System.out.print(
                        dull ? "" : "    " + mistakes + " " + outcome + " " + trial.suspects() + " " + took + " ms\n");
            }
        }
        System.out.printf("  %s: %s; runs %s; ms %s%n", kind, tally, spread(runs), spread(millis));
    }

    /** Off by a little, as real mistakes are: always, at random, or when the best game has some length or choice. */
    private static ToIntFunction<int[]> outsideTheModel(Subject subject, Random random) {
        int error = List.of(-3, -2, -1, 1, 2, 5).get(random.nextInt(6));
        int kind = random.nextInt(4);
        int place = 1 + random.nextInt(9);
        int oneIn = 2 + random.nextInt(12);
        return input -> {
            boolean shows = switch (kind) {
                case 0 -> true;
                case 1 -> new Random(Arrays.hashCode(input)).nextInt(1000 * oneIn) < 1000;
                case 2 -> input[place] < input[place - 1];
                default -> subject.choices("", input).stream().distinct().count() > 2;
            };
            return subject.answer(input) + (shows ? error : 0);
        };
    }

    private static String outcome(Subject subject, List<Mistake> mistakes, ToIntFunction<int[]> program, Trial trial) {
        if (trial.suspects().isEmpty()) {
            return trial.outcome().failure() == null ? "not broken" : "no name";
        }
        if (!differs(subject, program, subject.assuming(String.join(",", trial.suspects())))) {
            return "all named";
        }
        boolean eachTrue = trial.suspects().stream().allMatch(name -> isAmong(subject, name, mistakes));
        return eachTrue ? "some named" : "a false name";
    }

    /** Another name for one of the mistakes will do, or one for a part of it. */
    private static boolean isAmong(Subject subject, String name, List<Mistake> mistakes) {
        if (mistakes.stream().anyMatch(mistake -> mistake.name().equals(name))) {
            return true;
        }
        Rules named = subject.assuming(name);
        List<int[]> needing = needing(subject, named, 50);
        return mistakes.stream()
                .map(mistake -> subject.rulebook.mistakes().under(List.of(mistake)))
                .anyMatch(own -> !needing.isEmpty()
                        && 5
                                        * needing.stream()
                                                .filter(input -> own.answer(input) != named.answer(input))
                                                .count()
                                <= needing.size());
    }

    /** Fresh inputs on which a mistake gives a wrong answer: random ones, and then plain ones. */
    private static List<int[]> needing(Subject subject, Rules mistake, int count) {
        var generator = new Generator(subject.puzzle, -2);
        return Stream.concat(
                        subject.sample(-2, 20_000).stream(),
                        Stream.generate(generator::plain).limit(50_000))
                .filter(input -> mistake.answer(input) != subject.answer(input))
                .limit(count)
                .toList();
    }

    private static boolean differs(Subject subject, ToIntFunction<int[]> program, Rules model) {
        return subject.sample(-1, FRESH_INPUTS).parallelStream()
                .anyMatch(input -> program.applyAsInt(input) != model.answer(input));
    }

    static String spread(List<? extends Comparable<?>> values) {
        List<?> sorted = values.stream().sorted().toList();
        return "median " + sorted.get(sorted.size() / 2) + ", most " + sorted.get(sorted.size() - 1);
    }
}

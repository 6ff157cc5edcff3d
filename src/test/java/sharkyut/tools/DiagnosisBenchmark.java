package sharkyut.tools;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import sharkyut.diagnosis.Trial;
import sharkyut.judge.Contestant;
import sharkyut.puzzle.Edit;
import sharkyut.puzzle.Edit.Prior;
import sharkyut.puzzle.Variant;
import sharkyut.support.Subject;

/** How often stress names programs that are made from its own edits, and at what cost. */
public final class DiagnosisBenchmark {
    private static final int PROGRAMS = Integer.getInteger("programs", 40);
    private static final int FRESH_INPUTS = 2000;

    private DiagnosisBenchmark() {}

    public static void main(String[] args) throws IOException {
        for (Subject subject : Subject.values()) {
            List<Edit> all = subject.puzzle.edits().all();
            List<Edit> near =
                    all.stream().filter(edit -> edit.prior() != Prior.REMOTE).toList();
            System.out.printf("%s: %d edits, %d of them not remote%n", subject, all.size(), near.size());
            for (int size = 1; size <= 2; size++) {
                for (boolean slow : new boolean[] {false, true}) {
                    String speed = slow ? ", slow" : ", quick";
                    measure(subject, size + " not remote" + speed, near, size, slow);
                    measure(subject, size + " of all" + speed, all, size, slow);
                }
            }
        }
    }

    /** Programs whose edits change no answer on 20,000 inputs, and that stress does not break either, are left out. */
    private static void measure(Subject subject, String kind, List<Edit> among, int size, boolean slow)
            throws IOException {
        if (!(subject + " " + kind).matches(System.getProperty("only", ".*"))) {
            return;
        }
        var random = new Random(1);
        List<Integer> runs = new ArrayList<>();
        List<Long> millis = new ArrayList<>();
        Map<String, Integer> tally = new TreeMap<>();
        for (int seed = 1; runs.size() < PROGRAMS; seed++) {
            List<Edit> edits = random.ints(0, among.size())
                    .distinct()
                    .limit(size)
                    .mapToObj(among::get)
                    .toList();
            Variant program = subject.puzzle.under(edits);
            long began = System.nanoTime();
            Trial trial =
                    Trial.of(subject, slow ? Trial.slow(program::answer) : Contestant.of(program::answer), seed, 1);
            long took = (System.nanoTime() - began) / 1_000_000;
            if (trial.report().failure() != null || differences(subject, program, subject.assuming(""), 20_000) > 0) {
                String outcome = outcome(subject, edits, trial);
                tally.merge(outcome, 1, Integer::sum);
                runs.add(trial.runs());
                millis.add(took);
                System.out.print(
                        outcome.equals("named") ? "" : "    " + edits + " " + outcome + " " + trial.suspects() + "\n");
            }
        }
        System.out.printf("  %s: %s; runs %s; ms %s%n", kind, tally, spread(runs), spread(millis));
    }

    private static String outcome(Subject subject, List<Edit> edits, Trial trial) {
        if (trial.suspects().isEmpty()) {
            return trial.report().failure() == null ? "not broken" : "no name";
        }
        Variant named = subject.assuming(trial.suspects());
        if (differences(subject, subject.puzzle.under(edits), named, FRESH_INPUTS) == 0) {
            return "named";
        }
        boolean one = edits.size() == 2
                && edits.stream()
                        .anyMatch(edit ->
                                differences(subject, subject.puzzle.under(List.of(edit)), named, FRESH_INPUTS) == 0);
        return one ? "one of the two named" : "named wrongly";
    }

    private static long differences(Subject subject, Variant first, Variant second, int inputs) {
        return subject.sample(-1, inputs).parallelStream()
                .filter(input -> first.answer(input) != second.answer(input))
                .count();
    }

    private static String spread(List<? extends Comparable<?>> values) {
        List<?> sorted = values.stream().sorted().toList();
        return "median " + sorted.get(sorted.size() / 2) + ", most " + sorted.get(sorted.size() - 1);
    }
}

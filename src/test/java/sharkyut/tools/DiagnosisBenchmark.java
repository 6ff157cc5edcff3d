package sharkyut.tools;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import sharkyut.diagnosis.Trial;
import sharkyut.puzzle.Edit;
import sharkyut.puzzle.Edit.Prior;
import sharkyut.puzzle.Variant;
import sharkyut.support.Subject;

/** How often stress names programs that are made from its own edits, and at what cost. Give it a sample size. */
public final class DiagnosisBenchmark {
    private static final int FRESH_INPUTS = 2000;

    private DiagnosisBenchmark() {}

    public static void main(String[] args) throws IOException {
        int count = Integer.getInteger("count", 100);
        for (Subject subject : Subject.values()) {
            var random = new Random(1);
            List<Edit> all = subject.puzzle.edits().all();
            List<Edit> pairable =
                    all.stream().filter(edit -> edit.prior() != Prior.REMOTE).toList();
            System.out.printf(
                    "%s: %d edits, %d of them tried in pairs%n", subject.puzzle.name(), all.size(), pairable.size());
            Map<String, Supplier<List<Edit>>> kinds = new LinkedHashMap<>();
            kinds.put("one of all", () -> List.of(all.get(random.nextInt(all.size()))));
            kinds.put("one pairable", () -> List.of(pairable.get(random.nextInt(pairable.size()))));
            kinds.put(
                    "two pairable",
                    () -> random.ints(0, pairable.size())
                            .distinct()
                            .limit(2)
                            .mapToObj(pairable::get)
                            .toList());
            for (var kind : kinds.entrySet()) {
                if ((subject + " " + kind.getKey()).matches(System.getProperty("only", ".*"))) {
                    measure(subject, kind.getKey(), kind.getValue(), count);
                }
            }
        }
    }

    private static void measure(Subject subject, String kind, Supplier<List<Edit>> sets, int count) throws IOException {
        List<Integer> runs = new ArrayList<>();
        List<Long> millis = new ArrayList<>();
        int[] tally = new int[4]; // named, incomplete, wrong, no counterexample
        for (int seed = 1; runs.size() < count; seed++) {
            List<Edit> edits = sets.get();
            Variant program = subject.puzzle.under(edits);
            long began = System.nanoTime();
            Trial trial = Trial.of(subject, program::answer, seed, 1);
            long took = (System.nanoTime() - began) / 1_000_000;
            if (trial.report().failure() == null) {
                boolean changes = subject.sample(seed, 20_000).parallelStream()
                        .anyMatch(input -> program.answer(input) != subject.answer(input));
                if (!changes) {
                    continue;
                }
            }
            runs.add(trial.runs());
            millis.add(took);
            Variant named = subject.assuming(trial.suspects());
            long misses = subject.sample(-seed, FRESH_INPUTS).parallelStream()
                    .filter(input -> named.answer(input) != program.answer(input))
                    .count();
            boolean part = edits.stream()
                    .map(Edit::name)
                    .toList()
                    .containsAll(trial.report().suspects());
            int outcome = trial.report().failure() == null
                    ? 3
                    : trial.suspects().isEmpty() ? -1 : misses == 0 ? 0 : part ? 1 : 2;
            if (outcome != 0) {
                System.out.printf(
                        "    %s: [%s] misses %d, %d runs, %d ms%n",
                        edits, trial.suspects(), misses, trial.runs(), took);
            }
            if (outcome >= 0) {
                tally[outcome]++;
            }
        }
        Collections.sort(runs);
        Collections.sort(millis);
        System.out.printf(
                "  %s: of %d, %d named, %d with one of two left out, %d wrongly, %d not broken; runs: median %d, most %d; ms: median %d, most %d%n",
                kind,
                count,
                tally[0],
                tally[1],
                tally[2],
                tally[3],
                runs.get(count / 2),
                runs.get(count - 1),
                millis.get(count / 2),
                millis.get(count - 1));
    }
}

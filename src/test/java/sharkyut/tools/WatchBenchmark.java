package sharkyut.tools;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import sharkyut.judge.language.SourceFile;
import sharkyut.stress.Sighting;
import sharkyut.stress.Trial;
import sharkyut.support.Slip;
import sharkyut.support.Wording;

/**
 * The whole of stress on slipped programs, alone and in pairs and with several seeds: how often it gives the stage, and
 * how often a stage, a line or a name is false. It needs python3, g++ and a debugger.
 */
public final class WatchBenchmark {
    private static final Path WRITTEN = Path.of("target/contestants");

    /** Each of its slips is a line that writes a wrong value, so no other line may be blamed. */
    private static final String WRONG_WRITES = "wrong-writes.tsv";

    /** An assignment to an element or a field, or a call that makes one. */
    private static final Pattern STORE = Pattern.compile("(]|\\.\\w+|->\\w+|\\bf)(, [^=]*)?\\s*([-+]?=(?!=)|\\+\\+)"
            + "|swap|memcpy|\\.(pop|set|put|remove)\\(|\\bdel\\b");

    private static final int PAIR_EVERY = Integer.getInteger("pairEvery", 0);

    private WatchBenchmark() {}

    public static void main(String[] args) throws IOException {
        Map<String, Integer> tally = new TreeMap<>();
        Map<String, List<Long>> figures = new TreeMap<>();
        List<Slip> slips = new ArrayList<>();
        for (String table : System.getProperty("slips", "watch.tsv,watch-unseen.tsv,watch-held-out.tsv")
                .split(",")) {
            Slip.table(table).stream()
                    .filter(slip -> slip.name().matches(System.getProperty("only", ".*")))
                    .forEach(slips::add);
        }
        for (int i = 0; i < slips.size(); i++) {
            List<Slip> alone = List.of(slips.get(i));
            List<Slip> pair = slips.subList(i, Math.min(i + 2, slips.size()));
            List<List<Slip>> programs = new ArrayList<>(Collections.nCopies(Integer.getInteger("seeds", 1), alone));
            if (Slip.canJoin(pair) && PAIR_EVERY > 0 && i % PAIR_EVERY == 0) {
                programs.add(pair);
            }
            for (int seed = 1; seed <= programs.size(); seed++) {
                List<Slip> program = programs.get(seed - 1);
                measure(program, seed, figures)
                        .forEach(result -> tally.merge(program.size() + " slips: " + result, 1, Integer::sum));
            }
        }
        tally.forEach((result, count) -> System.out.println(result + ": " + count));
        figures.forEach((name, values) -> System.out.println(name + ": " + DiagnosisBenchmark.spread(values)));
    }

    private static List<String> measure(List<Slip> slips, long seed, Map<String, List<Long>> figures)
            throws IOException {
        Slip joined = Slip.join(slips);
        SourceFile source = joined.write(WRITTEN);
        long began = System.nanoTime();
        Trial trial = Trial.of(joined.subject(), source, seed);
        long millis = (System.nanoTime() - began) / 1_000_000;
        figures.computeIfAbsent("ms, " + FilenameUtils.getExtension(source.name()), first -> new ArrayList<>())
                .add(millis);
        figures.computeIfAbsent("lines", first -> new ArrayList<>())
                .add(trial.report().lines().count());
        Sighting watch = Sighting.of(trial.outcome());
        List<String> results = new ArrayList<>();
        List<String> labels = slips.stream()
                .flatMap(slip -> Stream.of(slip.stage().split(",")))
                .toList();
        if (watch.stage().isEmpty()) {
            boolean isShown = Stream.of("yut.watch.input", "shark.contrast.yours")
                    .anyMatch(key -> watch.text().contains(Wording.of(key)));
            results.add(
                    (labels.equals(List.of("none")) ? "rightly no stage" : "no stage") + (isShown ? ", shown" : ""));
        } else {
            results.add(labels.contains(watch.stage()) ? "right stage" : "FALSE stage");
            figures.computeIfAbsent(
                            "ms with a stage, " + FilenameUtils.getExtension(source.name()), first -> new ArrayList<>())
                    .add(millis);
        }
        if (watch.line() > 0 && Slip.table(WRONG_WRITES).contains(slips.get(0))) {
            results.add(watch.line() == joined.line() ? "the planted line" : "FALSE line");
        } else if (watch.line() > 0) {
            results.add(STORE.matcher(source.quote(watch.line())).find() ? "a line that stores" : "FALSE line");
        }

        results.add(
                trial.suspects().isEmpty()
                        ? "no name"
                        : Boolean.getBoolean("uncheckedNames")
                                ? "names"
                                : ContestantBenchmark.areTrue(joined, trial) ? "true names" : "FALSE name");
        System.out.printf(
                "%-22s seed %d %5d ms %s %s %s%n%s",
                source.name(),
                seed,
                millis,
                results,
                trial.suspects(),
                joined.description(),
                source.quote(watch.line()));
        return results;
    }
}

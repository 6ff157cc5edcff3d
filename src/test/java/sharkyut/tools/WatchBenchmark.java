package sharkyut.tools;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import sharkyut.diagnosis.Sighting;
import sharkyut.diagnosis.Trial;
import sharkyut.language.SourceFile;
import sharkyut.support.Slip;
import sharkyut.support.Subject;

/**
 * The whole of stress on slipped shark programs, alone and in pairs and with several seeds: how often it gives the
 * stage, and how often a stage, a line or a name is false. It needs python3, g++ and a debugger.
 */
public final class WatchBenchmark {
    private static final Path WRITTEN = Path.of("target/contestants");

    /** An assignment to an element or a field, or a call that makes one. */
    private static final Pattern STORE = Pattern.compile("(]|\\.\\w+|->\\w+|\\bf)(, [^=]*)?\\s*([-+]?=(?!=)|\\+\\+)"
            + "|swap|memcpy|\\.(pop|set|put|remove)\\(|\\bdel\\b");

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
            List<List<Slip>> programs = new ArrayList<>(Collections.nCopies(Integer.getInteger("seeds", 2), alone));
            if (Slip.canJoin(pair) && i % Integer.getInteger("pairEvery", 1) == 0) {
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
        Trial trial = Trial.of(Subject.SHARK, source, seed);
        long millis = (System.nanoTime() - began) / 1_000_000;
        figures.computeIfAbsent("ms, " + FilenameUtils.getExtension(source.name()), first -> new ArrayList<>())
                .add(millis);
        figures.computeIfAbsent("lines", first -> new ArrayList<>())
                .add(trial.report().lines().count());
        Sighting watch = Sighting.of(trial.outcome());
        List<String> results = new ArrayList<>();
        if (watch.stage().isEmpty()) {
            results.add("no stage");
        } else {
            results.add(
                    slips.stream().anyMatch(slip -> slip.stage().equals(watch.stage()))
                            ? "right stage"
                            : "FALSE stage");
            results.add(
                    watch.line() == 0
                            ? "no line"
                            : STORE.matcher(source.quote(watch.line())).find() ? "a line that stores" : "FALSE line");
        }
        results.add(
                trial.names().isEmpty()
                        ? "no name"
                        : ContestantBenchmark.areTrue(joined, trial) ? "true names" : "FALSE name");
        System.out.printf(
                "%-22s seed %d %5d ms %s %s %s%n%s",
                source.name(), seed, millis, results, trial.names(), joined.description(), source.quote(watch.line()));
        return results;
    }
}

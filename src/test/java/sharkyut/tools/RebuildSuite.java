package sharkyut.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import sharkyut.suite.Cover;
import sharkyut.suite.Goal;
import sharkyut.suite.Subject;

/** Replaces the probe-* cases in testdata. It is seeded, so it writes the same ones until a mutant changes. */
public final class RebuildSuite {
    private static final String PREFIX = "probe-";

    private RebuildSuite() {}

    public static void main(String[] args) throws IOException {
        for (Subject subject : Subject.values()) {
            Map<Path, int[]> old = subject.testdata();
            List<Path> probes = old.keySet().stream()
                    .filter(file -> file.getFileName().toString().startsWith(PREFIX))
                    .toList();
            old.keySet().removeAll(probes);

            var cover = new Cover(subject, List.copyOf(old.values()));
            if (subject == Subject.SHARK) { // no yut game is shorter than another
                Goal.exposingListed(subject).forEach(cover::showcase);
            }
            cover.meet(Goal.exposing(subject));
            cover.meet(Goal.separating(subject));
            Map<String, int[]> needed = cover.needed();

            for (Path probe : probes) {
                Files.delete(probe);
                Files.delete(Subject.answerFile(probe));
            }
            for (var entry : needed.entrySet()) {
                Path input = subject.folder().resolve(PREFIX + entry.getKey() + ".in");
                Files.writeString(input, subject.puzzle.format().write(entry.getValue()));
                Files.writeString(Subject.answerFile(input), subject.reference.applyAsInt(entry.getValue()) + "\n");
            }
            Files.write(
                    subject.unreachableGoals(),
                    cover.unreachable().stream().map(Goal::name).sorted().toList());
            System.out.printf(
                    "%s: %d fixed cases, %d probes, %d goals that no input was found for%n",
                    subject.puzzle.name(),
                    old.size(),
                    needed.size(),
                    cover.unreachable().size());
        }
    }
}

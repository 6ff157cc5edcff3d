package sharkyut.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import sharkyut.judge.Case;
import sharkyut.judge.Failure;
import sharkyut.judge.Judge;
import sharkyut.judge.Result;
import sharkyut.judge.language.SourceFile;
import sharkyut.judge.language.Workshop;
import sharkyut.judge.process.Limits;
import sharkyut.reference.Inputs;
import sharkyut.stress.watch.Watcher;
import sharkyut.support.Subject;
import sharkyut.support.Tools;

/** What a watch showed, flat for a test to compare. With no finding, the stage is empty. */
public record Sighting(Map<String, Object> fields, String text) {
    public static Sighting of(Outcome outcome) {
        return of(outcome.watch());
    }

    /** The watch alone, after one plain run of this input. */
    public static Sighting of(Subject subject, SourceFile source, String input) throws IOException {
        Tools.needDebuggerFor(source);
        try (var workshop = new Workshop(command -> {})) {
            var judge = new Judge(workshop.build(source), Limits.of(Duration.ofMinutes(1)), 2);
            Result result = judge.run(Case.solved(subject.puzzle, "", Inputs.parse(input)));
            WatchResult watch =
                    Stress.watch(subject.rulebook, new Watcher(source, judge, Failure.unexamined(result)), soFar -> {});
            assertThat(source.path()).hasBinaryContent(source.bytes());
            return of(watch);
        }
    }

    public static Sighting of(WatchResult watch) {
        return new Sighting(
                watch.finding() == null ? Map.of() : watch.finding().fields(),
                watch.text().replaceAll("\\s+", " "));
    }

    public String stage() {
        return (String) fields.getOrDefault("stage", "");
    }

    public String variable() {
        return (String) fields.getOrDefault("variable", "");
    }

    /** 0 stands for none. */
    public int line() {
        return (int) fields.getOrDefault("line", 0);
    }
}

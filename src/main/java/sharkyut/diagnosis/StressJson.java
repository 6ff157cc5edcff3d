package sharkyut.diagnosis;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import sharkyut.judge.Failure;
import sharkyut.judge.Verdict;
import sharkyut.output.JsonLine;
import sharkyut.puzzle.Edit;
import sharkyut.puzzle.Watch;

/** An outcome for scripts. */
public final class StressJson {
    private StressJson() {}

    public static String of(Outcome outcome) throws IOException {
        Failure failure = outcome.failure().orElse(null);
        return JsonLine.of(json -> {
            json.writeStringField(
                    "verdict", (failure == null ? Verdict.AC : failure.result().verdict()).name());
            json.writeNumberField("cases", outcome.tally().cases());
            json.writeNumberField("seed", outcome.plan().seed());
            if (failure != null) {
                json.writeStringField("expected", failure.result().testCase().expected());
                json.writeStringField("actual", failure.result().actual());
                writeNames(outcome.names(), json);
                new Failure(failure.result(), failure.symptom(), failure.place(), false, outcome.faults())
                        .writeFields(json);
            }
            if (outcome.comparison() != null) {
                outcome.comparison().writeField(json);
            }
            if (outcome.watch() != null) {
                writeWatch(outcome.watch(), json);
            }
            if (outcome.crash() != null) {
                json.writeObjectFieldStart("crash");
                outcome.crash().writeFields(json);
                json.writeEndObject();
            }
            if (outcome.state() != Outcome.State.DONE) {
                json.writeBooleanField(
                        outcome.state() == Outcome.State.OUT_OF_TIME ? "timed_out" : "interrupted", true);
            }
        });
    }

    private static void writeNames(Names names, JsonGenerator json) throws IOException {
        String[] all = names.edits().stream().map(Edit::name).toArray(String[]::new);
        json.writeFieldName("suspects");
        json.writeArray(all, 0, names.isWhole() ? all.length : 0);
        if (!names.isWhole() && all.length > 0) {
            json.writeFieldName("partial");
            json.writeArray(all, 0, all.length);
        }
    }

    private static void writeWatch(Watch watch, JsonGenerator json) throws IOException {
        if (watch.stage() != null) {
            json.writeObjectFieldStart("watch");
            json.writeStringField("stage", watch.stage().id());
            json.writeStringField("variable", watch.variable());
            for (Map.Entry<String, Integer> detail : new TreeMap<>(
                            Map.of("line", watch.line(), "meal", watch.meal(), "fish", watch.fish()))
                    .entrySet()) {
                if (detail.getValue() > 0) {
                    json.writeNumberField(detail.getKey(), detail.getValue());
                }
            }
            json.writeEndObject();
        }
    }
}

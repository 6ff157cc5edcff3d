package sharkyut.stress;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Map;
import sharkyut.judge.Failure;
import sharkyut.judge.JudgeLimits;
import sharkyut.output.JsonLine;
import sharkyut.stress.naming.Mistake;

/** Writes an outcome as JSON. */
public final class StressJson {
    private StressJson() {}

    public static String ofCompileError(long seed) throws IOException {
        return JsonLine.of(json -> start("CE", 0, seed, json));
    }

    private static void start(String verdict, long cases, long seed, JsonGenerator json) throws IOException {
        json.writeStringField("verdict", verdict);
        json.writeNumberField("cases", cases);
        json.writeNumberField("seed", seed);
    }

    public static String of(Outcome outcome, JudgeLimits limits) throws IOException {
        Failure failure = outcome.failure();
        Outcome.Tally tally = outcome.tally();
        String verdict = failure == null ? "AC" : failure.result().verdict().name();
        return JsonLine.of(json -> {
            start(verdict, tally.cases(), outcome.plan().seed(), json);
            if (failure != null) {
                json.writeStringField("expected", failure.testCase().expected());
                json.writeStringField("actual", failure.result().actual());
                json.writeArrayFieldStart("suspects");
                for (Mistake mistake : outcome.names().mistakes()) {
                    json.writeString(mistake.name());
                }
                json.writeEndArray();
                failure.writeFields(json);
            }
            if (tally.slowest() != null) {
                limits.writeNote(tally.slowest(), json);
            }
            if (tally.excused() != null) {
                Failure.writeExcuse(tally.excused(), json);
            }
            if (outcome.comparison() != null) {
                outcome.comparison().writeField(json);
            }
            if (outcome.finding().isPresent()) {
                writeWatch(outcome.finding().get(), json);
            }
            if (outcome.crash() != null) {
                json.writeObjectFieldStart("crash");
                outcome.crash().writeFields(json);
                json.writeEndObject();
            }
            if (outcome.ending() != Outcome.Ending.DONE) {
                json.writeBooleanField(
                        outcome.ending() == Outcome.Ending.OUT_OF_TIME ? "timed_out" : "interrupted", true);
            }
        });
    }

    private static void writeWatch(Finding finding, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("watch");
        for (Map.Entry<String, Object> field : finding.fields().entrySet()) {
            json.writeObjectField(field.getKey(), field.getValue());
        }
        json.writeEndObject();
    }
}

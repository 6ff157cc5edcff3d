package sharkyut.diagnosis;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import sharkyut.judge.Result;
import sharkyut.judge.Verdict;
import sharkyut.output.JsonLine;

/** The outcome of a hunt of so many cases, as text or JSON. */
public record StressReport(long cases, long seed) {
    public String passedText() {
        return "No counterexample in " + cases + (cases == 1 ? " case" : " cases") + " (seed " + seed
                + "). That is not a proof:\n" + "raise -n and --max-time to look further.\n";
    }

    public String failedText(Result failure, boolean simplified) {
        return failure.verdict() + " on case " + cases + " (seed " + seed + ")"
                + (simplified ? ", and on this shorter game" : "") + ":\n\n"
                + failure.testCase().input() + "\n"
                + failure.complaint() + "\n"
                + failure.stderrTail() + "\n";
    }

    public String passedJson() throws IOException {
        return JsonLine.of(json -> writeHunt(Verdict.AC, json));
    }

    public String failedJson(Result failure, Diagnosis diagnosis) throws IOException {
        return JsonLine.of(json -> {
            writeHunt(failure.verdict(), json);
            json.writeStringField("input", failure.testCase().input());
            json.writeStringField("expected", failure.testCase().expected());
            json.writeStringField("actual", failure.actual());
            json.writeArrayFieldStart("suspects");
            for (String suspect : diagnosis.suspects()) {
                json.writeString(suspect);
            }
            json.writeEndArray();
            json.writeStringField("stderr", failure.stderr());
        });
    }

    private void writeHunt(Verdict verdict, JsonGenerator json) throws IOException {
        json.writeStringField("verdict", verdict.name());
        json.writeNumberField("cases", cases);
        json.writeNumberField("seed", seed);
    }
}

package sharkyut.stress.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;
import sharkyut.judge.Result;
import sharkyut.output.Printable;

/**
 * Reads what a debugger writes to stderr about a watched program, and hands on each change of a variable.
 *
 * <p>A change is a line {@code @watch LINE NAME VALUE}, with the source line that ran last and the value as JSON. A
 * debugger that reaches its limit writes {@code @watch end}. One that worked to the end writes {@code @watch done}, and
 * never {@code @watch failed}.
 *
 * <p>For boards it makes one run, which it lets finish. A global's name begins with a dot, as a local may have the same
 * one. For numbers, each line of its input is a run: the most changes to report, and then the case. Each such run
 * is ended at that limit, and followed by {@code @watch next}. A name is then followed by an @ and its declaration.
 */
final class Recording extends OutputStream {
    private static final JsonFactory JSON = new JsonFactory();
    private static final Pattern RECORD = Pattern.compile("@watch (\\d{1,9}) (\\S+) (.*)");
    private static final String REFUSED = "@watch refused ";
    private static final int LONGEST_RECORD = 8192;

    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private final IORunnable onRunEnd;
    private final Predicate<Change> onChange;
    private String refusal = "";
    private boolean isDone;
    private boolean hasFailed;
    private boolean cutShort;

    /** Once {@code onChange} returns false, it is given no more of that run's changes. */
    Recording(Predicate<Change> onChange, IORunnable onRunEnd) {
        this.onRunEnd = onRunEnd;
        this.onChange = onChange;
    }

    /** Throws unless the debugger has worked, and was not stopped at a limit. */
    void check(Result run) throws UnwatchableException {
        check(isDone && !run.wasStopped());
    }

    private void check(boolean hasEnded) throws UnwatchableException {
        if (!refusal.isEmpty()) {
            throw new UnwatchableException("watch.refused", refusal);
        }
        if (!hasEnded || hasFailed) {
            throw new UnwatchableException("watch.failed");
        }
    }

    boolean isWhole() {
        return !cutShort;
    }

    @Override
    public void write(int next) throws IOException {
        if (next != '\n' && line.size() < LONGEST_RECORD) {
            line.write(next);
        } else if (next == '\n') {
            String text = line.toString(UTF_8).strip();
            line.reset();
            read(text);
        }
    }

    private void read(String text) throws IOException {
        Matcher record = RECORD.matcher(text);
        switch (text) {
            case "@watch next" -> {
                check(true);
                cutShort = false;
                onRunEnd.run();
            }
            case "@watch end" -> cutShort = true;
            case "@watch done" -> isDone = true;
            case "@watch failed" -> hasFailed = true;
            default -> {
                if (text.startsWith(REFUSED)) {
                    refusal = Printable.line(text.substring(REFUSED.length()));
                } else if (!cutShort && record.matches()) {
                    take(record);
                }
            }
        }
    }

    private void take(MatchResult record) throws IOException {
        try (JsonParser json = JSON.createParser(record.group(3))) {
            json.nextToken();
            cutShort = !onChange.test(
                    new Change(Integer.parseInt(record.group(1)), Printable.escape(record.group(2)), value(json)));
        } catch (JsonProcessingException noBoard) {
            // The record was cut for its length, or holds a number such as Infinity, so it is no board.
        }
    }

    private static @Nullable Object value(JsonParser json) throws IOException {
        if (json.hasToken(JsonToken.START_ARRAY)) {
            List<@Nullable Object> items = new ArrayList<>();
            while (json.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(json));
            }
            return items;
        }
        if (json.hasToken(JsonToken.START_OBJECT)) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                json.nextToken();
                fields.put(Printable.escape(name), value(json));
            }
            return fields;
        }
        return json.hasToken(JsonToken.VALUE_NUMBER_INT)
                        || json.hasToken(JsonToken.VALUE_TRUE)
                        || json.hasToken(JsonToken.VALUE_FALSE)
                ? Integer.valueOf(json.getValueAsInt())
                : null;
    }
}

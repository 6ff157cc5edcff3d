package sharkyut.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What one invocation did. */
record Run(int exit, String out, String err) {
    static final String ROLLS = "1 2 3 4 1 2 3 4 1 2\n";
    static final Terminals NO_TERMINALS = new Terminals(false, false, false, UTF_8, UTF_8, UTF_8);
    static final Terminals TERMINALS = new Terminals(true, true, true, UTF_8, UTF_8, UTF_8);

    /** Runs in this JVM. The arguments are the words, split at spaces, and then the rest as they are. */
    static Run of(String words, Object... rest) {
        return fed("", words, rest);
    }

    static Run fed(String stdin, String words, Object... rest) {
        return at(NO_TERMINALS, new ByteArrayInputStream(stdin.getBytes(UTF_8)), words, rest);
    }

    static Run at(Terminals terminals, InputStream stdin, String words, Object... rest) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        String[] args = Stream.concat(
                        Arrays.stream(words.split(" ")), Arrays.stream(rest).map(Object::toString))
                .toArray(String[]::new);
        int exit = new Cli(new Streams(stdin, out, err, terminals)).run(args);
        return new Run(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    static Run printing(String out) {
        return new Run(0, out, "");
    }

    /** Stdout in single spaces, however it was wrapped. */
    String prose() {
        return out.replaceAll("\\s+", " ");
    }

    /** Nothing on stdout, and one line on stderr that has the cause in it. */
    void isRefused(int expectedExit, String cause) {
        assertThat(err).hasLineCount(1).contains(cause);
        assertThat(out).isEmpty();
        assertThat(exit).isEqualTo(expectedExit);
    }

    /** The object on each line of stdout. */
    List<Map<?, ?>> json() throws IOException {
        List<Map<?, ?>> objects = new ArrayList<>();
        for (String line : out.split("\n")) {
            try (JsonParser parser = new JsonFactory().createParser(line)) {
                parser.nextToken();
                objects.add((Map<?, ?>) value(parser));
                assertThat(parser.nextToken()).isNull();
            }
        }
        return objects;
    }

    private static Object value(JsonParser parser) throws IOException {
        if (parser.hasToken(JsonToken.START_OBJECT)) {
            Map<String, Object> fields = new LinkedHashMap<>();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                parser.nextToken();
                fields.put(name, value(parser));
            }
            return fields;
        }
        if (parser.hasToken(JsonToken.START_ARRAY)) {
            List<Object> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(parser));
            }
            return items;
        }
        return parser.currentToken().isNumeric() ? parser.getNumberValue() : parser.getValueAsString();
    }
}

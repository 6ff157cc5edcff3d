package sharkyut.stress.shark.watch;

import static sharkyut.output.Message.message;
import static sharkyut.output.Message.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import sharkyut.judge.language.SourceFile;
import sharkyut.output.Columns;
import sharkyut.output.Message;
import sharkyut.stress.Finding;
import sharkyut.stress.WatchResult;

/**
 * Where a watched program leaves the real game. A number that is 0 is not known.
 *
 * @param line of the source that wrote the wrong value
 * @param shownAt the line after which the difference was seen, which may be innocent
 */
record Difference(Stage stage, int line, int shownAt, int meal, int fish, String text) {
    /** Scripts rely on these names, in lower case. */
    enum Stage {
        INPUT,
        FISH,
        SHARK,
        UNDO,
        SCORE,
        /** The difference is shown, but it is no finding. */
        UNKNOWN
    }

    private record Found(Map<String, Object> fields, Message cause) implements Finding {}

    WatchResult in(String variable, SourceFile source) {
        if (stage == Stage.UNKNOWN) {
            return WatchResult.unclear(text + quote(source), Set.of());
        }
        String name = stage.name().toLowerCase(Locale.ROOT);
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("stage", name);
        fields.put("variable", variable);
        fields.putAll(new TreeMap<>(Map.of("line", line, "meal", meal, "fish", fish)));
        fields.values().removeAll(List.of(0));
        boolean isOnlyAPlace = line == 0 && (stage == Stage.FISH || stage == Stage.SHARK);
        Message cause = isOnlyAPlace
                ? message("watch.first." + name)
                : message("watch.cause." + name, line == 0 ? "" : " (" + source.place(line) + ")");
        return WatchResult.of(new Found(fields, cause), text + quote(source));
    }

    private String quote(SourceFile source) {
        if (line > 0) {
            return Columns.wrap(say(stage == Stage.UNDO ? "watch.outlives" : "watch.writes", source.place(line)))
                    + source.quote(line);
        }
        return shownAt == 0 ? "" : Columns.wrap(say("watch.shows", source.place(shownAt))) + source.quote(shownAt);
    }
}

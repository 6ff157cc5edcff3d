package sharkyut.stress.watch;

import com.sun.jdi.ArrayReference;
import com.sun.jdi.Field;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.PrimitiveValue;
import com.sun.jdi.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a stopped Java program's values as JSON. Each object costs a round trip, so none is read twice at one stop. */
final class JavaValues {
    private final Map<Value, String> read = new HashMap<>();
    private final int longest;
    private final int deepest;

    JavaValues(int longest, int deepest) {
        this.longest = longest;
        this.deepest = deepest;
    }

    /** Whether a value may hold a board. A number cannot, nor can a short row such as the steps of the directions. */
    static boolean mayBeBoard(@Nullable Value value) {
        boolean isShortRow = value instanceof ArrayReference row
                && row.length() < 16
                && row.referenceType().name().equals("int[]");
        return value instanceof ObjectReference && !isShortRow;
    }

    String json(@Nullable Value value, int depth) {
        if (value instanceof PrimitiveValue number) {
            return String.valueOf(number.intValue());
        }
        if (!(value instanceof ObjectReference object) || depth > deepest) {
            return "null";
        }
        if (!read.containsKey(object)) {
            read.put(object, contents(object, depth));
        }
        return Objects.requireNonNull(read.get(object));
    }

    private String contents(ObjectReference object, int depth) {
        if (object instanceof ArrayReference array) {
            return list(array.length() > longest ? List.of() : array.getValues(), depth);
        }
        return switch (object.referenceType().name()) {
            case "java.util.ArrayList" -> {
                int size = ((PrimitiveValue) field(object, "size")).intValue();
                var items = (ArrayReference) field(object, "elementData");
                yield list(size == 0 || size > longest ? List.of() : items.getValues(0, size), depth);
            }
            case "java.util.HashMap" -> json(field(object, "table"), depth); // a small key is its index in the table
            case "java.lang.Integer", "java.util.HashMap$Node" -> json(field(object, "value"), depth);
            default -> object.referenceType().name().matches("java\\.(?!awt).*") ? "null" : fields(object, depth);
        };
    }

    private String fields(ObjectReference object, int depth) {
        List<Field> fields = object.referenceType().visibleFields().stream()
                .filter(field -> !field.isStatic() && !field.isSynthetic())
                .toList();
        Map<Field, Value> values = object.getValues(fields);
        return fields.stream()
                .map(field -> '"' + field.name() + "\":" + json(values.get(field), depth + 1))
                .collect(Collectors.joining(",", "{", "}"));
    }

    private String list(List<Value> items, int depth) {
        return items.stream().map(item -> json(item, depth + 1)).collect(Collectors.joining(",", "[", "]"));
    }

    private static Value field(ObjectReference object, String name) {
        return object.getValue(object.referenceType().fieldByName(name));
    }
}

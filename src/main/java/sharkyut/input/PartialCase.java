package sharkyut.input;

import static sharkyut.output.Message.message;

import sharkyut.input.Format.Field;
import sharkyut.output.Message;

/** The numbers of a case so far, each checked as it arrives. */
final class PartialCase {
    private final Field[] fields;
    private int[] numbers;
    private int filled;
    private long used; // bit n is set once a distinct field has taken the value n

    PartialCase(Format format) {
        fields = new Field[format.size()];
        for (int i = 0; i < fields.length; i++) {
            fields[i] = format.field(i);
        }
        numbers = new int[fields.length];
    }

    /** Adds the value, unless the case is complete or the value may not come next. */
    boolean offer(long value) {
        if (!accepts(value)) {
            return false;
        }
        used |= bit(value);
        numbers[filled++] = (int) value;
        return true;
    }

    boolean accepts(long value) {
        return !isComplete() && value >= 1 && value <= fields[filled].max() && (used & bit(value)) == 0;
    }

    private long bit(long value) {
        return fields[filled].distinct() ? 1L << value : 0;
    }

    /** What may come next. */
    Message expected() {
        return message("expected." + fields[filled].name(), fields[filled].max());
    }

    int size() {
        return filled;
    }

    boolean isComplete() {
        return filled == fields.length;
    }

    /** Hands over the numbers and starts a new case. */
    int[] take() {
        int[] taken = numbers;
        numbers = new int[fields.length];
        filled = 0;
        used = 0;
        return taken;
    }
}

package sharkyut.input;

import sharkyut.input.Format.Field;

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
        if (isComplete() || value < 1 || value > fields[filled].max()) {
            return false;
        }
        long bit = fields[filled].distinct() ? 1L << value : 0;
        if ((used & bit) != 0) {
            return false;
        }
        used |= bit;
        numbers[filled++] = (int) value;
        return true;
    }

    /** What may come next, in words. */
    String expected() {
        Field field = fields[filled];
        return "a " + field.name() + " from 1 to " + field.max() + (field.distinct() ? ", each once" : "");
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

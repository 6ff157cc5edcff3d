package sharkyut.input;

import static sharkyut.output.Message.message;

import sharkyut.output.Message;

/** The numbers of a case so far, each checked as it arrives. */
final class PartialCase {
    private final Format format;
    private final int[] numbers;
    private int filled;
    private long used; // bit n is set once a distinct field has taken the value n

    PartialCase(Format format) {
        this.format = format;
        numbers = new int[format.size()];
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
        return !isComplete() && value >= 1 && value <= format.field(filled).max() && (used & bit(value)) == 0;
    }

    private long bit(long value) {
        return format.field(filled).distinct() ? 1L << value : 0;
    }

    /** Describes the number that may come next, for an error message. */
    Message expected() {
        return message(
                "expected." + format.field(filled).name(), format.field(filled).max());
    }

    int size() {
        return filled;
    }

    boolean isComplete() {
        return filled == numbers.length;
    }

    /** Hands over the numbers and starts a new case. */
    int[] take() {
        filled = 0;
        used = 0;
        return numbers.clone();
    }
}

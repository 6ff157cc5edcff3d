package sharkyut.puzzle;

import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sharkyut.input.Format;
import sharkyut.input.Format.Field;

/**
 * Makes cases. A seed must give the same ones in every release and on every JDK, so this uses only
 * {@link Random#nextInt(int)}, whose algorithm Java specifies, and the order of the draws must never change.
 */
public final class Generator {
    private final Format format;
    private final Random random;

    public Generator(Puzzle puzzle, long seed) {
        format = puzzle.format();
        random = new Random(seed);
    }

    /** Draws any valid case, all of them equally likely. */
    public int[] uniform() {
        int[] numbers = new int[format.size()];
        int stride = format.fields().size();
        for (int i = 0; i < numbers.length; i++) {
            Field field = format.field(i);
            if (field.distinct()) { // a shuffle that grows by one value at a time
                numbers[i] = i / stride + 1;
                swap(numbers, i, i - stride * random.nextInt(numbers[i]));
            } else {
                numbers[i] = 1 + random.nextInt(field.max());
            }
        }
        return numbers;
    }

    /** Draws cases until one is wanted. */
    public int[] where(Predicate<int[]> wanted) {
        return Stream.generate(this::uniform).filter(wanted).findFirst().orElseThrow();
    }

    /** Draws a case with at most three values in each field that allows repeats, so that few rules matter. */
    public int[] plain() {
        int[] numbers = uniform();
        int[] values = uniform();
        int stride = format.fields().size();
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = format.field(i).distinct() ? numbers[i] : values[i % stride + stride * random.nextInt(3)];
        }
        return numbers;
    }

    public <T> T oneOf(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    /** A valid case that differs from this one in one value, or by one swap, at most. */
    public int[] near(int[] original) {
        int[] numbers = original.clone();
        int stride = format.fields().size();
        int i = random.nextInt(numbers.length);
        int draw = random.nextInt(format.field(i).max());
        if (format.field(i).distinct()) {
            swap(numbers, i, i % stride + stride * draw);
        } else {
            numbers[i] = 1 + draw;
        }
        return numbers;
    }

    /** The case at this place in lexicographic order, from 0. The format must have no distinct field. */
    public static int[] nth(Format format, long index) {
        int[] numbers = new int[format.size()];
        long rest = index;
        for (int i = numbers.length - 1; i >= 0; i--) {
            int base = format.field(i).max();
            numbers[i] = 1 + (int) (rest % base);
            rest /= base;
        }
        return numbers;
    }

    /** How many cases {@link #nth} can list: all of them, or none. */
    public static long listable(Format format) {
        long count = 1;
        for (int i = 0; i < format.size(); i++) {
            count *= format.field(i).distinct() ? 0 : format.field(i).max();
        }
        return count;
    }

    private static void swap(int[] numbers, int i, int j) {
        int kept = numbers[i];
        numbers[i] = numbers[j];
        numbers[j] = kept;
    }
}

package sharkyut.input;

import java.util.List;

/**
 * The judge's form of a problem's cases: rows of numbers, which take their meaning from the fields in rotation.
 *
 * @param number the problem's number at the judge
 */
public record Format(String name, String number, int rows, int columns, List<Field> fields) {
    /** A number from 1 to {@code max}. A distinct field takes each of its values once in a case; max is below 64. */
    public record Field(String name, int max, boolean distinct) {}

    public int size() {
        return rows * columns;
    }

    public Field field(int index) {
        return fields.get(index % fields.size());
    }

    char separatorAfter(int index) {
        return (index + 1) % columns == 0 ? '\n' : ' ';
    }

    /** A case exactly as the judge gives it. */
    public String write(int[] numbers) {
        var text = new StringBuilder();
        for (int i = 0; i < numbers.length; i++) {
            text.append(numbers[i]).append(separatorAfter(i));
        }
        return text.toString();
    }
}

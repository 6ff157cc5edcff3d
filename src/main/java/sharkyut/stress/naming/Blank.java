package sharkyut.stress.naming;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A blank is a word in capitals in the form of a mistake's name, such as SQUARE in {@code points:SQUARE=N}.
 *
 * @param words what may fill it
 * @param meaning turns a word's index into the number that the rules use for it
 */
public record Blank(List<String> words, IntUnaryOperator meaning) {
    public static Blank numbers(int first, int last) {
        return new Blank(
                IntStream.rangeClosed(first, last).mapToObj(String::valueOf).toList(), place -> first + place);
    }

    /** Takes the words as one text with spaces between them, and the number that each means. */
    public static Blank of(String words, int... meanings) {
        return new Blank(List.of(words.split(" ")), place -> meanings[place]);
    }

    @Override
    public String toString() {
        boolean range = words.size() > 4 && words.stream().allMatch(word -> word.matches("\\d+"));
        return range ? words.get(0) + ".." + words.get(words.size() - 1) : String.join(" ", words);
    }
}

package sharkyut.stress.naming;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The words that may stand for a word in capitals in a mistake's name, and the number that each place in them means.
 */
public record Blank(List<String> words, IntUnaryOperator meaning) {
    public static Blank numbers(int first, int last) {
        return new Blank(
                IntStream.rangeClosed(first, last).mapToObj(String::valueOf).toList(), place -> first + place);
    }

    /** Words with spaces between them, and what each means. */
    public static Blank of(String words, int... meanings) {
        return new Blank(List.of(words.split(" ")), place -> meanings[place]);
    }

    @Override
    public String toString() {
        boolean range = words.size() > 4 && words.stream().allMatch(word -> word.matches("\\d+"));
        return range ? words.get(0) + ".." + words.get(words.size() - 1) : String.join(" ", words);
    }
}

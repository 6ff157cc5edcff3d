package sharkyut.puzzle;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sharkyut.puzzle.Edit.Prior;

/**
 * Edits whose names have one form, such as {@code points:SQUARE=N}. Each word in capitals is a blank, and an edit's
 * values are the places of its words in the blanks' lists.
 */
record Family(String form, List<List<String>> blanks, Function<int[], Prior> prior, String mistake, String rule) {
    static final Pattern BLANK = Pattern.compile("[A-Z]+");

    List<Object> words(int[] values) {
        return IntStream.range(0, values.length)
                .<Object>mapToObj(i -> blanks.get(i).get(values[i]))
                .toList();
    }

    String name(int[] values) {
        Iterator<Object> words = words(values).iterator();
        return BLANK.matcher(form).replaceAll(blank -> words.next().toString());
    }

    /** In any letter case. */
    Optional<Edit> parse(String name) {
        Matcher words = Pattern.compile(
                        BLANK.matcher(form.replace("+", "\\+")).replaceAll("([\\\\w-]+)"), Pattern.CASE_INSENSITIVE)
                .matcher(name);
        if (!words.matches()) {
            return Optional.empty();
        }
        int[] values = new int[blanks.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = blanks.get(i).stream()
                    .map(words.group(i + 1)::equalsIgnoreCase)
                    .toList()
                    .indexOf(true);
        }
        return Arrays.stream(values).allMatch(value -> value >= 0)
                ? Optional.of(new Edit(this, values))
                : Optional.empty();
    }

    Stream<Edit> members() {
        int count = blanks.stream().mapToInt(List::size).reduce(1, (a, b) -> a * b);
        return IntStream.range(0, count).mapToObj(index -> {
            int[] values = new int[blanks.size()];
            int rest = index;
            for (int i = values.length - 1; i >= 0; i--) {
                values[i] = rest % blanks.get(i).size();
                rest /= blanks.get(i).size();
            }
            return new Edit(this, values);
        });
    }
}

package sharkyut.puzzle;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sharkyut.puzzle.Edit.Prior;

/**
 * Edits whose names have one form, such as {@code points:SQUARE=N}. An edit is the places of its words in the blanks.
 *
 * @param mistake the key of the sentence that says what such a program does
 * @param rule the key of the sentence that says what it should do
 */
record Family(String form, List<Blank> blanks, Function<int[], Prior> prior, String mistake, String rule) {
    static final Pattern BLANK = Pattern.compile("[A-Z]+");

    List<String> words(int[] places) {
        return IntStream.range(0, places.length)
                .mapToObj(i -> blanks.get(i).words().get(places[i]))
                .toList();
    }

    String name(int[] places) {
        Iterator<String> words = words(places).iterator();
        return BLANK.matcher(form).replaceAll(blank -> words.next());
    }

    /** In any letter case. */
    Optional<Edit> parse(String name) {
        String pattern = BLANK.matcher(form.replace("+", "\\+")).replaceAll("[\\\\w-]+");
        return name.matches("(?i)" + pattern)
                ? members().filter(edit -> edit.name().equalsIgnoreCase(name)).findFirst()
                : Optional.empty();
    }

    Stream<Edit> members() {
        int count = blanks.stream().mapToInt(blank -> blank.words().size()).reduce(1, (a, b) -> a * b);
        return IntStream.range(0, count).mapToObj(index -> {
            int[] places = new int[blanks.size()];
            int rest = index;
            for (int i = places.length - 1; i >= 0; i--) {
                places[i] = rest % blanks.get(i).words().size();
                rest /= blanks.get(i).words().size();
            }
            return new Edit(this, places);
        });
    }
}

package sharkyut.puzzle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sharkyut.output.Columns;
import sharkyut.puzzle.Edit.Prior;

/** The families of edits to one puzzle's rules, which are an {@code R}. It is filled once, and then only read. */
public final class Edits<R> {
    private final List<Family> families = new ArrayList<>();
    private final IdentityHashMap<Family, BiConsumer<R, int[]>> changes = new IdentityHashMap<>();
    private final String puzzle;
    private final Map<String, List<String>> blanks;
    private String rule = "";

    /** The blanks are the words that each capital word of a form may stand for. */
    public Edits(String puzzle, Map<String, List<String>> blanks) {
        this.puzzle = puzzle;
        this.blanks = blanks;
    }

    public static List<String> numbers(int first, int last) {
        return IntStream.rangeClosed(first, last).mapToObj(String::valueOf).toList();
    }

    /** Names the message that states the real rule, for the edits that follow. */
    public void breaking(String key) {
        rule = puzzle + "." + key;
    }

    public void add(String name, Prior prior, Consumer<R> change) {
        add(name, values -> prior, (rules, values) -> change.accept(rules));
    }

    public void add(String form, Function<int[], Prior> prior, BiConsumer<R, int[]> change) {
        List<List<String>> lists = Family.BLANK
                .matcher(form)
                .results()
                .map(blank -> Objects.requireNonNull(blanks.get(blank.group())))
                .toList();
        var family = new Family(form, lists, prior, puzzle + ".edit." + form.split(":", 2)[0], rule);
        families.add(family);
        changes.put(family, change);
    }

    public void apply(Edit edit, R rules) {
        Objects.requireNonNull(changes.get(edit.family)).accept(rules, edit.values);
    }

    /** All that a program may be suspected of, the likeliest first. */
    public List<Edit> all() {
        return families.stream()
                .flatMap(Family::members)
                .filter(edit -> edit.prior() != Prior.NONE)
                .sorted(Comparator.comparing(Edit::prior))
                .toList();
    }

    public Optional<Edit> named(String name) {
        return families.stream().flatMap(family -> family.parse(name).stream()).findFirst();
    }

    /** The forms that names take, and what may fill their blanks. */
    public String forms() {
        var text = new StringBuilder(
                Columns.hang("", 2, families.stream().map(Family::form).collect(Collectors.joining(" "))));
        new TreeMap<>(blanks).forEach((blank, words) -> {
            String last = words.get(words.size() - 1);
            boolean range = words.size() > 4 && words.stream().allMatch(word -> word.matches("\\d+"));
            text.append(Columns.hang(blank, 11, range ? words.get(0) + ".." + last : String.join(" ", words)));
        });
        return text.toString();
    }
}

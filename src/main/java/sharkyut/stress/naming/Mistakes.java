package sharkyut.stress.naming;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sharkyut.output.Columns;
import sharkyut.puzzle.Rules;
import sharkyut.stress.naming.Mistake.Prior;

/**
 * The catalogue of one puzzle's mistakes, each a change to its rules, which are an {@code R}. It is filled once, a
 * family at a time, and then only read. The numbers that a family's blanks mean decide how likely each member is, and
 * what it changes.
 */
public final class Mistakes<R extends Rules> {
    /** Tells how likely a member of a family with two blanks is. */
    public interface PriorOf2 {
        Prior of(int first, int second);
    }

    /** Tells how likely a member of a family with three blanks is. */
    public interface PriorOf3 {
        Prior of(int first, int second, int third);
    }

    /** Changes the rules for a member of a family with two blanks. */
    public interface ChangeOf2<R> {
        void apply(R rules, int first, int second);
    }

    /** Changes the rules for a member of a family with three blanks. */
    public interface ChangeOf3<R> {
        void apply(R rules, int first, int second, int third);
    }

    private final List<Family> families = new ArrayList<>();
    private final List<BiConsumer<R, int[]>> changes = new ArrayList<>();

    private final Function<Consumer<R>, R> newRules;
    private final Map<String, Blank> blanks;
    private Family.Rule rule;

    public Mistakes(String puzzle, Function<Consumer<R>, R> newRules, Map<String, Blank> blanks) {
        this.newRules = newRules;
        this.blanks = blanks;
        rule = new Family.Rule(puzzle, Part.PLAY, "");
    }

    /** Sets the part of a program, and the message with the real rule, for the families that are added next. */
    public void breaking(Part part, String key) {
        rule = new Family.Rule(rule.puzzle(), part, key);
    }

    public void add(String name, Prior prior, Consumer<R> change) {
        addFamily(name, values -> prior, (rules, values) -> change.accept(rules));
    }

    public void add(String form, IntFunction<Prior> prior, ObjIntConsumer<R> change) {
        addFamily(form, values -> prior.apply(values[0]), (rules, values) -> change.accept(rules, values[0]));
    }

    public void add(String form, PriorOf2 prior, ChangeOf2<R> change) {
        addFamily(
                form,
                values -> prior.of(values[0], values[1]),
                (rules, values) -> change.apply(rules, values[0], values[1]));
    }

    public void add(String form, PriorOf3 prior, ChangeOf3<R> change) {
        addFamily(
                form,
                values -> prior.of(values[0], values[1], values[2]),
                (rules, values) -> change.apply(rules, values[0], values[1], values[2]));
    }

    private void addFamily(String form, Function<int[], Prior> prior, BiConsumer<R, int[]> change) {
        List<Blank> own = Family.BLANK
                .matcher(form)
                .results()
                .map(blank -> Objects.requireNonNull(blanks.get(blank.group())))
                .toList();
        families.add(new Family(families.size(), form, rule, own, prior));
        changes.add(change);
    }

    /** Returns the rules with these mistakes in them. Neither their order nor a repeat matters. */
    public R under(List<Mistake> mistakes) {
        return applyInOrder(new TreeSet<>(mistakes));
    }

    private R applyInOrder(Collection<Mistake> mistakes) {
        return newRules.apply(rules -> mistakes.forEach(mistake -> changes.get(mistake.family().place)
                .accept(rules, mistake.family().values(mistake.member()))));
    }

    /** All that a program may be suspected of, the likeliest first. */
    public List<Mistake> all() {
        return families.stream()
                .flatMap(Family::members)
                .filter(mistake -> mistake.prior() != Prior.NONE)
                .sorted(Comparator.comparing(Mistake::prior))
                .toList();
    }

    public Stream<Mistake> known() {
        return families.stream()
                .filter(family -> !family.form.contains(":"))
                .flatMap(Family::members)
                .filter(mistake -> mistake.prior() == Prior.KNOWN);
    }

    public Optional<Mistake> named(String name) {
        return families.stream().flatMap(family -> family.parse(name).stream()).findFirst();
    }

    /** Returns the three names that are most like a mistyped one, by the pairs of letters that they share. */
    public List<String> nearest(String mistyped) {
        Set<String> pairs = pairsIn(mistyped);
        Function<String, Double> likeness = name ->
                (double) pairsIn(name).stream().filter(pairs::contains).count() / (pairs.size() + name.length());
        Map<String, Double> names = all().stream()
                .map(Mistake::name)
                .collect(Collectors.toMap(name -> name, likeness, Math::max, LinkedHashMap::new));
        return names.entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .limit(3)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static Set<String> pairsIn(String name) {
        String letters = name.toLowerCase(Locale.ROOT);
        return IntStream.range(1, letters.length())
                .mapToObj(end -> letters.substring(end - 1, end + 1))
                .collect(Collectors.toSet());
    }

    /** Finds two of these that no program can have together: they cancel, or each wipes out the other. */
    public Optional<List<Mistake>> contradiction(List<Mistake> mistakes) {
        return mistakes.stream()
                .sorted()
                .flatMap(first -> mistakes.stream().sorted().map(second -> List.of(first, second)))
                .filter(pair -> contradict(pair.get(0), pair.get(1)))
                .findFirst();
    }

    private boolean contradict(Mistake first, Mistake second) {
        String both = settings(first, second);
        boolean eachWins =
                both.equals(settings(second)) && settings(second, first).equals(settings(first));
        return !settings(first).equals(settings(second)) && (eachWins || both.equals(settings()));
    }

    /** Lists every field of the rules. It reads them by reflection, so that a new switch cannot be forgotten here. */
    private String settings(Mistake... mistakes) {
        R rules = applyInOrder(List.of(mistakes));
        List<Object> values = new ArrayList<>();
        try {
            for (var field : rules.getClass().getDeclaredFields()) {
                field.setAccessible(true);
                values.add(field.get(rules));
            }
        } catch (IllegalAccessException e) {
            throw new LinkageError(e.getMessage(), e);
        }
        return Arrays.deepToString(values.toArray());
    }

    /** The forms that names take, and what may fill their blanks. */
    public String forms() {
        var text = new StringBuilder(
                Columns.hang("", 2, families.stream().map(family -> family.form).collect(Collectors.joining(" "))));
        new TreeMap<>(blanks).forEach((name, blank) -> text.append(Columns.hang(name, 11, blank)));
        return text.toString();
    }
}

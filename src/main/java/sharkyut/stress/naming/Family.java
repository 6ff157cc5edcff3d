package sharkyut.stress.naming;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sharkyut.output.Message;
import sharkyut.stress.naming.Mistake.Prior;

/** Mistakes whose names have one form, such as {@code points:SQUARE=N}. Each way to fill its blanks is a member. */
public final class Family {
    /** The rule that a family's mistakes break. The key is that of the message which says what a program should do. */
    record Rule(String puzzle, Part part, String key) {}

    static final Pattern BLANK = Pattern.compile("[A-Z]+");

    /** The family's index among those of its puzzle. */
    final int place;

    final String form;
    final Rule rule;
    private final List<Blank> blanks;
    private final Function<int[], Prior> prior;

    Family(int place, String form, Rule rule, List<Blank> blanks, Function<int[], Prior> prior) {
        this.place = place;
        this.form = form;
        this.rule = rule;
        this.blanks = blanks;
        this.prior = prior;
    }

    Stream<Mistake> members() {
        int count = blanks.stream().mapToInt(blank -> blank.words().size()).reduce(1, (a, b) -> a * b);
        return IntStream.range(0, count).mapToObj(member -> new Mistake(this, member, prior.apply(values(member))));
    }

    /** Returns the index of the word with which a member fills one of the blanks. */
    private int choice(int member, int blank) {
        int rest = member;
        for (int later = blanks.size() - 1; later > blank; later--) {
            rest /= blanks.get(later).words().size();
        }
        return rest % blanks.get(blank).words().size();
    }

    int[] values(int member) {
        int[] values = new int[blanks.size()];
        Arrays.setAll(values, blank -> blanks.get(blank).meaning().applyAsInt(choice(member, blank)));
        return values;
    }

    List<String> words(int member) {
        return IntStream.range(0, blanks.size())
                .mapToObj(blank -> blanks.get(blank).words().get(choice(member, blank)))
                .toList();
    }

    public String name(List<String> words) {
        Iterator<String> next = words.iterator();
        return BLANK.matcher(form).replaceAll(blank -> next.next());
    }

    public Message describe(List<String> words) {
        String key = rule.puzzle + ".mistake." + form.split(":", 2)[0];
        return new Message(key, words.stream().<Object>map(Message::word).toList());
    }

    /** Finds the member with this name, in any letter case. */
    Optional<Mistake> parse(String name) {
        return name.split(":", 2)[0].equalsIgnoreCase(form.split(":", 2)[0])
                ? members()
                        .filter(mistake -> mistake.name().equalsIgnoreCase(name))
                        .findFirst()
                : Optional.empty();
    }
}

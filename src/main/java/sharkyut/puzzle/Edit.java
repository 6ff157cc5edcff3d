package sharkyut.puzzle;

import static sharkyut.output.Message.message;

import java.util.stream.IntStream;
import sharkyut.output.Message;

/** One mistake, as a change to a puzzle's rules: a member of one of the families that {@link Edits} lists. */
public final class Edit {
    /** How readily people make a mistake, from most to least. */
    public enum Prior {
        /** Seen in public solutions. */
        KNOWN(0.5),
        LIKELY(1),
        PLAUSIBLE(1.5),
        /** One of thousands. It is tried only beside the edits that explain most. */
        REMOTE(2.5),
        /** Never suspected: it changes nothing, or has a better name. */
        NONE(0);

        /** How many answers such an edit must explain to be worth suspecting. */
        public final double burden;

        Prior(double burden) {
            this.burden = burden;
        }
    }

    final Family family;
    final int[] values;
    private final int[] places;
    private final Prior prior;

    Edit(Family family, int[] places) {
        this.family = family;
        this.places = places;
        values = IntStream.range(0, places.length)
                .map(i -> family.blanks().get(i).meaning().applyAsInt(places[i]))
                .toArray();
        prior = family.prior().apply(values);
    }

    /** What scripts rely on: it has no comma or space, and keeps its meaning in every release. */
    public String name() {
        return family.name(places);
    }

    public Prior prior() {
        return prior;
    }

    /** Whether the rules are right, and the search over them is not. */
    public boolean isOfSearch() {
        return family.rule().contains(".search.");
    }

    /** Whether it only ends the search early. Many other mistakes give the same low answers now and then. */
    public boolean onlyCuts() {
        return isOfSearch() && !family.rule().endsWith(".undo");
    }

    /** What a program with this mistake does. */
    public Message mistake() {
        return new Message(
                family.mistake(),
                family.words(places).stream().<Object>map(Message::word).toList());
    }

    /** What it should do. */
    public Message rule() {
        return message(family.rule());
    }

    @Override
    public String toString() {
        return name();
    }
}

package sharkyut.stress.naming;

import static sharkyut.output.Message.message;

import java.util.List;
import sharkyut.output.Message;

/**
 * One mistake, as a change to a puzzle's rules: a member of one of the families that {@link Mistakes} lists.
 *
 * @param member its place in the family
 */
public record Mistake(Family family, int member, Prior prior) implements Comparable<Mistake> {
    /** How readily people make a mistake, from most to least. */
    public enum Prior {
        /** Seen in public solutions. */
        KNOWN(0.5),
        LIKELY(1),
        PLAUSIBLE(1.5),
        /** One of thousands. It is tried only beside the mistakes that explain most. */
        REMOTE(2.5),
        /** Never suspected: it changes nothing, or has a better name. */
        NONE(0);

        /** How many answers such a mistake must explain to be worth suspecting. */
        public final double burden;

        Prior(double burden) {
            this.burden = burden;
        }
    }

    /** What scripts rely on: it has no comma or space, and keeps its meaning in every release. */
    public String name() {
        return family.name(words());
    }

    /** What fills the blanks in its family's name. */
    public List<String> words() {
        return family.words(member);
    }

    /** What a program with this mistake does. */
    public Message description() {
        return family.describe(words());
    }

    /** What it should do. */
    public Message rule() {
        return message(family.rule.puzzle() + "." + family.rule.key());
    }

    public Part part() {
        return family.rule.part();
    }

    /** In the order in which they are listed, which is the order in which they are applied. */
    @Override
    public int compareTo(Mistake other) {
        return family.place != other.family.place ? family.place - other.family.place : member - other.member;
    }

    @Override
    public String toString() {
        return name();
    }
}

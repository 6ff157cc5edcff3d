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
        /** It has been seen in public solutions. */
        KNOWN(0.5),
        LIKELY(1),
        PLAUSIBLE(1.5),
        /** It is one of thousands of rare ones, which are tried only alone or with the best set so far. */
        REMOTE(2.5),
        /** It is never suspected, since it changes nothing or has a better name. */
        NONE(0);

        /** How many answers such a mistake must explain to be worth suspecting. */
        public final double burden;

        Prior(double burden) {
            this.burden = burden;
        }
    }

    /** Scripts rely on a name, so it has no comma or space, and keeps its meaning in every release. */
    public String name() {
        return family.name(words());
    }

    /** What fills the blanks in its family's name. */
    public List<String> words() {
        return family.words(member);
    }

    /** Says what a right program does instead. */
    public Message rule() {
        return message(family.rule.puzzle() + "." + family.rule.key());
    }

    public Part part() {
        return family.rule.part();
    }

    /** Mistakes sort in the order in which they are listed, which is the order in which they are applied. */
    @Override
    public int compareTo(Mistake other) {
        return family.place != other.family.place ? family.place - other.family.place : member - other.member;
    }

    @Override
    public String toString() {
        return name();
    }
}

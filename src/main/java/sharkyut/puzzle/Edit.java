package sharkyut.puzzle;

import sharkyut.output.Message;

/** One mistake, as a change to a puzzle's rules: a member of one of the families that {@link Edits} lists. */
public final class Edit {
    /** How readily people make a mistake, from most to least. */
    public enum Prior {
        /** Seen in public solutions. */
        KNOWN,
        LIKELY,
        PLAUSIBLE,
        /** One of thousands. It is tried beside another edit only if one of the two explains some answers alone. */
        REMOTE,
        /** Never suspected: it changes nothing, or has a better name. */
        NONE
    }

    final Family family;
    final int[] values;
    private final Prior prior;

    Edit(Family family, int[] values) {
        this.family = family;
        this.values = values;
        prior = family.prior().apply(values);
    }

    /** What scripts rely on: it has no comma or space, and keeps its meaning in every release. */
    public String name() {
        return family.name(values);
    }

    public Prior prior() {
        return prior;
    }

    /** Whether the rules are right, and the search over them is not. */
    public boolean isOfSearch() {
        return family.rule().contains(".search.");
    }

    /** What a program with this mistake does. */
    public Message mistake() {
        return new Message(family.mistake(), family.words(values));
    }

    /** What it should do. */
    public Message rule() {
        return new Message(family.rule(), family.words(values));
    }

    @Override
    public String toString() {
        return name();
    }
}

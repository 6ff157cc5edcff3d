package sharkyut.puzzle;

/** A rule that people get wrong. */
public interface Mistake {
    /** The name that reports use. Scripts rely on it. */
    String id();

    /** What a program with this mistake does, as a sentence. */
    String symptom();

    /** What the rule really is, as a sentence. */
    String realRule();

    /** The game as such a program plays it. */
    Rules model();
}

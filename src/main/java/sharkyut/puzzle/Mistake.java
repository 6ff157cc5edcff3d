package sharkyut.puzzle;

/**
 * A rule that people get wrong.
 *
 * @param id the name that reports use, and that scripts rely on; two forms of one mistake share it
 * @param symptom what a program with this mistake does, one sentence to a line
 * @param realRule what the rule really is, as a sentence
 * @param model the game as such a program plays it
 */
public record Mistake(String id, String symptom, String realRule, Rules model) {}

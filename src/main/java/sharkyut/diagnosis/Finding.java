package sharkyut.diagnosis;

import java.util.List;

/**
 * A set of edits that has predicted every one of so many answers, so many of them wrong.
 *
 * @param alike other sets that no input was found to tell from it
 * @param share how often it gives a wrong answer
 */
record Finding(Suspect suspect, List<Suspect> alike, Probes.Share share, int answers, int wrong) {}

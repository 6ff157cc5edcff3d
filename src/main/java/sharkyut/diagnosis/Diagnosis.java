package sharkyut.diagnosis;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sharkyut.judge.Case;
import sharkyut.puzzle.Puzzle;

/**
 * Looks for the smallest set of edits, one or two, that predicts every answer. While several fit, it asks the input
 * that splits them best. The one that is left must then pass its {@link Confirmation}.
 */
final class Diagnosis {
    private static final int ANSWERS_BEFORE_PAIRS = 14;
    private static final int MOST_ALIKE = 200;

    /** A suspect that is slower than this to solve under is not tried beside every other edit. */
    private static final int FEWEST_SOLVES = 500;

    private final Puzzle puzzle;
    private final Witness witness;
    private final Evidence evidence;
    private final Probes probes;
    private final Lineup lineup;

    Diagnosis(Puzzle puzzle, Witness witness, Probes probes) {
        this.puzzle = puzzle;
        this.witness = witness;
        this.probes = probes;
        evidence = witness.evidence();
        lineup = new Lineup(puzzle, evidence);
    }

    /** The evidence must hold a wrong answer. */
    Optional<Finding> find() throws IOException {
        Optional<Finding> single = narrow(lineup.singles());
        if (single.isPresent()) {
            return single;
        }
        for (int i = evidence.size(); i < ANSWERS_BEFORE_PAIRS && goesOn(); i++) {
            witness.ask(i % 3 == 0 ? probes.hard() : probes.uniform());
        }
        // A single edit that still fits was too rare to confirm, and no pair is more likely than it.
        while (goesOn() && lineup.singles().isEmpty()) {
            List<Suspect> pairs = lineup.pairs(() -> !goesOn());
            int answers = evidence.size();
            Optional<Finding> pair = narrow(pairs);
            if (pair.isPresent() || !Lineup.isSample(pairs) || evidence.size() == answers) {
                return pair;
            }
        }
        return Optional.empty();
    }

    private boolean goesOn() {
        witness.progress().run();
        return witness.canBeAsked() && !evidence.hasCrash();
    }

    private Optional<Finding> narrow(List<Suspect> suspects) throws IOException {
        for (List<Suspect> left = suspects; !left.isEmpty() && goesOn(); left = lineup.stillFitting(left)) {
            Suspect lead = left.get(0);
            Optional<Case> splitting = left.size() == 1 ? Optional.empty() : probes.splitting(left);
            if (splitting.isPresent()) {
                witness.ask(splitting.get());
                continue;
            }
            List<Suspect> alike = left.subList(1, Math.min(left.size(), MOST_ALIKE));
            boolean passed = new Confirmation(puzzle, witness, probes, lead).passes(rivals(lead, alike));
            if (evidence.isPredictedBy(lead.variant())) {
                return passed && evidence.unsteady() == null ? Optional.of(finding(lead, alike)) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    private List<Suspect> rivals(Suspect lead, List<Suspect> alike) {
        List<Suspect> rivals = new ArrayList<>(alike);
        if (lead.edits().size() == 1 && probes.affordable(lead, 1) > FEWEST_SOLVES) {
            rivals.addAll(lineup.withAnother(lead.edits().get(0)));
        }
        return rivals;
    }

    private Finding finding(Suspect lead, List<Suspect> alike) {
        int wrong = evidence.wrong().size();
        return new Finding(lead, lineup.stillFitting(alike), probes.share(lead), evidence.size(), wrong);
    }
}

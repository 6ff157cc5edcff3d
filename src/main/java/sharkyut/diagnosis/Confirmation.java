package sharkyut.diagnosis;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import sharkyut.judge.Case;
import sharkyut.puzzle.Edit;
import sharkyut.puzzle.Puzzle;

/** The test that a suspect must pass before it is named: to foretell answers that had no part in choosing it. */
record Confirmation(Puzzle puzzle, Witness witness, Probes probes, Suspect lead) {
    /**
     * Wrong answers on new inputs that each edit must foretell. Each is an exact match among many plausible totals, so
     * this many do not happen by chance, even with hundreds of thousands of sets to choose from.
     */
    private static final int FORETOLD_AN_EDIT = 10;

    /**
     * With this many answers in hand, no more are asked only to rule out a rare second mistake. Ruling out all of them
     * takes about a hundred for yut, which only a quick program can give.
     */
    private static final int ENOUGH_IF_SLOW = 36;

    private static final int ENOUGH_IF_QUICK = 130;
    private static final int QUICK_MILLIS = 250;

    private static final int FEWEST_COVERING = 12;
    private static final int LARGEST_POOL = 400;

    /** Asks inputs that show each edit, and others that tell it from its rivals, until an answer surprises. */
    boolean passes(List<Suspect> rivals) throws IOException {
        List<List<Case>> showing = lead.edits().stream().map(this::showing).toList();
        Set<String> foretold = foretell(plan(showing, rivals));
        for (List<Case> inputs : showing) {
            for (Case spare : inputs) { // these stand in for those that timed out
                if (isShort(inputs, foretold) && witness.evidence().isNew(spare) && isStillLead()) {
                    foretold.addAll(foretell(List.of(spare)));
                }
            }
        }
        return showing.stream().noneMatch(inputs -> isShort(inputs, foretold));
    }

    private List<Case> showing(Edit edit) {
        List<Edit> rest =
                lead.edits().stream().filter(other -> !other.equals(edit)).toList();
        return probes.showing(lead, puzzle.under(rest), 4 * FORETOLD_AN_EDIT);
    }

    private Set<Case> plan(List<List<Case>> showing, List<Suspect> rivals) {
        List<Case> pool = new ArrayList<>(showing.stream().flatMap(List::stream).toList());
        pool.addAll(probes.varied(Math.min(LARGEST_POOL, probes.affordable(lead, 8) / (rivals.size() + 1))));
        var cover = new Cover(lead, rivals, pool);
        Set<Case> plan = new LinkedHashSet<>();
        showing.forEach(inputs -> plan.addAll(cover.take(inputs, FORETOLD_AN_EDIT)));
        int enough = witness.evidence().millisAnAnswer() <= QUICK_MILLIS ? ENOUGH_IF_QUICK : ENOUGH_IF_SLOW;
        int room = enough - witness.evidence().size() - plan.size();
        List<Case> covering = cover.rest(Math.max(FEWEST_COVERING, room));
        plan.addAll(covering);
        for (int i = covering.size(); i < FEWEST_COVERING; i++) { // these would show a fault that no edit describes
            plan.add(i % 2 == 0 ? probes.hard() : probes.uniform());
        }
        return plan;
    }

    private Set<String> foretell(Collection<Case> inputs) throws IOException {
        return witness.expect(inputs.stream()
                .map(probe -> probe.expecting(String.valueOf(lead.answer(probe))))
                .toList());
    }

    private boolean isStillLead() {
        return witness.canBeAsked() && witness.evidence().isPredictedBy(lead.variant());
    }

    private static boolean isShort(List<Case> inputs, Set<String> foretold) {
        return inputs.stream().map(Case::input).filter(foretold::contains).count() < FORETOLD_AN_EDIT;
    }
}

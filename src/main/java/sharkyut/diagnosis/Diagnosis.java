package sharkyut.diagnosis;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sharkyut.judge.Case;
import sharkyut.judge.Judge;
import sharkyut.judge.Result;
import sharkyut.judge.Verdict;
import sharkyut.puzzle.Edit;
import sharkyut.puzzle.Puzzle;

/**
 * Looks for the smallest set of edits, one or two, that predicts every answer. While several fit, it asks the input
 * that splits them best. The one that is left must then foretell answers that had no part in choosing it.
 */
final class Diagnosis {
    /**
     * Wrong answers on new inputs that each edit must foretell. Each is an exact match among many plausible totals, so
     * this many do not happen by chance, even with hundreds of thousands of sets to choose from.
     */
    private static final int FORETOLD_AN_EDIT = 10;

    /** With this many answers in hand, no more are asked only to rule out a rare second mistake. */
    private static final int ENOUGH_ANSWERS = 36;

    private static final int FEWEST_COVERING = 12;
    private static final int ANSWERS_BEFORE_PAIRS = 14;

    private final Puzzle puzzle;
    private final Judge judge;
    private final Evidence evidence;
    private final Probes probes;
    private final Lineup lineup;
    private final Runnable progress;

    Diagnosis(Puzzle puzzle, Judge judge, Evidence evidence, Probes probes, Runnable progress) {
        this.puzzle = puzzle;
        this.judge = judge;
        this.evidence = evidence;
        this.probes = probes;
        this.progress = progress;
        lineup = new Lineup(puzzle, evidence);
    }

    /** The evidence must hold a wrong answer. */
    Optional<Finding> find() throws IOException {
        Optional<Finding> single = narrow(lineup.singles());
        if (single.isPresent()) {
            return single;
        }
        for (int i = evidence.size(); i < ANSWERS_BEFORE_PAIRS && goesOn(); i++) {
            ask(i % 3 == 0 ? probes.hard() : probes.uniform());
        }
        while (goesOn()
                && lineup.singles().isEmpty()) { // a single edit that fits but is too rare to confirm is no pair
            List<Suspect> pairs = lineup.pairs(() -> {
                progress.run();
                return !goesOn();
            });
            int answers = evidence.size();
            Optional<Finding> pair = narrow(pairs);
            if (pair.isPresent() || !Lineup.isSample(pairs) || evidence.size() == answers) {
                return pair;
            }
        }
        return Optional.empty();
    }

    private boolean goesOn() {
        return !judge.isOutOfTime() && !evidence.hasCrash() && evidence.unsteady() == null;
    }

    private void ask(Case probe) throws IOException {
        evidence.add(judge.alone(probe));
        progress.run();
    }

    private Optional<Finding> narrow(List<Suspect> suspects) throws IOException {
        List<Suspect> left = suspects;
        while (!left.isEmpty() && goesOn()) {
            Optional<Case> splitting = left.size() == 1 ? Optional.empty() : probes.splitting(left);
            if (splitting.isPresent()) {
                ask(splitting.get());
                left = lineup.stillFitting(left);
            } else {
                Suspect lead = left.get(0);
                boolean confirmed = confirm(lead, left.subList(1, left.size()));
                left = lineup.stillFitting(left);
                if (left.contains(lead)) {
                    return confirmed && evidence.unsteady() == null ? Optional.of(finding(left)) : Optional.empty();
                }
            }
        }
        return Optional.empty();
    }

    /** Asks new inputs that show each edit, and others on which a second mistake would show, until one surprises. */
    private boolean confirm(Suspect lead, List<Suspect> others) throws IOException {
        List<List<Case>> showing = new ArrayList<>();
        for (Edit edit : lead.edits()) {
            List<Edit> rest =
                    lead.edits().stream().filter(other -> !other.equals(edit)).toList();
            showing.add(probes.showing(lead, puzzle.under(rest), 4 * FORETOLD_AN_EDIT));
        }
        List<Suspect> rivals = new ArrayList<>(others.subList(0, Math.min(others.size(), 200)));
        boolean cheap = probes.affordable(lead, 1) > 500;
        rivals.addAll(
                cheap && lead.edits().size() == 1
                        ? lineup.withAnother(lead.edits().get(0))
                        : List.of());
        List<Case> pool = new ArrayList<>(showing.stream().flatMap(List::stream).toList());
        pool.addAll(probes.varied(Math.min(400, probes.affordable(lead, 8) / (rivals.size() + 1))));
        var cover = new Cover(lead, rivals, pool);

        Set<Case> plan = new LinkedHashSet<>();
        showing.forEach(inputs -> plan.addAll(cover.take(inputs, FORETOLD_AN_EDIT)));
        List<Case> covering = cover.rest(Math.max(FEWEST_COVERING, ENOUGH_ANSWERS - evidence.size() - plan.size()));
        plan.addAll(covering);
        for (int i = covering.size(); i < FEWEST_COVERING; i++) { // these would show a fault that no edit describes
            plan.add(i % 2 == 0 ? probes.hard() : probes.uniform());
        }
        Set<String> foretold = new HashSet<>();
        boolean unsurprised = foretell(lead, List.copyOf(plan), foretold);
        for (List<Case> inputs : showing) { // other inputs stand in for those that timed out
            for (Case spare : inputs) {
                if (unsurprised && goesOn() && count(inputs, foretold) < FORETOLD_AN_EDIT && evidence.isNew(spare)) {
                    unsurprised = foretell(lead, List.of(spare), foretold);
                }
            }
        }
        return showing.stream().allMatch(inputs -> count(inputs, foretold) >= FORETOLD_AN_EDIT);
    }

    private static long count(List<Case> inputs, Set<String> foretold) {
        return inputs.stream().map(Case::input).filter(foretold::contains).count();
    }

    /**
     * Notes the inputs on which the program answers as the lead does. Returns false at the first on which it does not.
     */
    private boolean foretell(Suspect lead, List<Case> inputs, Set<String> foretold) throws IOException {
        Predicate<Result> fine = result -> result.isNumberRight() || result.verdict() == Verdict.TLE;
        Stream<Case> predicted = inputs.stream().map(probe -> probe.expecting(String.valueOf(lead.answer(probe))));
        judge.run(predicted.iterator(), fine, result -> {
            evidence.add(result);
            progress.run();
            if (result.isNumberRight()) {
                foretold.add(result.testCase().input());
            }
            return fine.test(result) && goesOn();
        });
        return evidence.isPredictedBy(lead.variant());
    }

    private Finding finding(List<Suspect> alike) {
        Suspect lead = alike.get(0);
        return new Finding(
                lead,
                alike.subList(1, alike.size()),
                probes.share(lead),
                evidence.size(),
                evidence.wrong().size());
    }
}

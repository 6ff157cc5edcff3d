package sharkyut.diagnosis;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import sharkyut.judge.AnswerPlace;
import sharkyut.judge.Case;
import sharkyut.puzzle.Edit;

/** The test that an edit must pass before it is named: to foretell answers that had no part in choosing it. */
record Confirmation(Session session, AnswerPlace place, Probes probes, Lineup lineup) {
    /**
     * Wrong answers on new inputs that each edit must foretell. Each is an exact match among many plausible totals, so
     * this many do not happen by chance, even with hundreds of thousands of sets to choose from.
     */
    private static final int FORETOLD = 10;

    /**
     * Another mistake may spoil half the inputs, and this many more. With more an edit shows through a commoner
     * mistake, but so does one that only resembles it.
     */
    private static final int SPARE_TRIES = 3;

    private static final int TRIES = 2 * FORETOLD + SPARE_TRIES;

    /**
     * Where other answers stay unexplained, an edit may only be right by going along with another. So it needs more.
     */
    private static final int FORETOLD_AGAINST_RIVAL = 6;

    private static final int OTHER_ANSWERS = 12;

    /** One yut input rules out only a few of the ways in which two squares can block, so it takes about this many. */
    private static final int MOST_RULING_OUT = 110;

    /**
     * What the answers say of one edit in a set.
     *
     * @param foretold wrong answers that the set predicts, and would not without the edit
     * @param changes the amount by which the edit changes each of those
     * @param against answers that the set would predict only without the edit
     * @param others answers to which the edit makes no difference
     */
    record Support(List<Answer> foretold, List<Integer> changes, int against, int others, int othersPredicted) {
        /** A second mistake may hide the edit now and then. */
        boolean isRefuted() {
            return 8 * against > foretold.size();
        }

        /** A program that is always 2 short would match any edit that costs 2, wherever that edit matters. */
        boolean isSpecific() {
            boolean varied = changes.stream().distinct().count() > 3
                    && changes.stream()
                            .allMatch(change -> 2 * Collections.frequency(changes, change) <= changes.size());
            return varied || (othersPredicted >= 4 && 3 * othersPredicted >= others);
        }
    }

    Support support(Suspect set, Edit edit) {
        Suspect rest = lineup.without(set, edit);
        List<Answer> foretold = new ArrayList<>();
        List<Integer> changes = new ArrayList<>();
        int against = 0;
        int others = 0;
        int othersPredicted = 0;
        for (Answer answer : session.answers(place)) {
            int with = set.answer(answer.testCase());
            int without = rest.answer(answer.testCase());
            if (with == without) {
                others++;
                othersPredicted += with == answer.value() ? 1 : 0;
            } else if (with == answer.value() && answer.isWrong()) {
                foretold.add(answer);
                changes.add(with - without);
            } else if (without == answer.value()) {
                against++;
            }
        }
        return new Support(foretold, changes, against, others, othersPredicted);
    }

    boolean passes(Suspect lead, Edit edit) throws IOException {
        Support before = support(lead, edit);
        Suspect rest = lineup.without(lead, edit);
        boolean worthIt = predictsAll(lead)
                ? !before.foretold().isEmpty()
                : before.foretold().size() > 1 && !edit.onlyCuts();
        if (!worthIt || before.isRefuted() || !beats(lead, edit, rest, FORETOLD)) {
            return false;
        }
        for (Suspect rival : predictsAll(lead)
                ? List.<Suspect>of()
                : lineup.insteadOf(lead, edit, support(lead, edit).foretold())) {
            boolean differs = Lineup.predictsMost(rival, support(lead, edit).foretold())
                    && probes.showing(lead, List.of(rest, rival), session.answers(place), TRIES)
                                    .size()
                            >= FORETOLD;
            if (differs && !beats(lead, edit, rival, FORETOLD_AGAINST_RIVAL)) {
                return false;
            }
        }
        if (!support(lead, edit).isSpecific()) {
            foretell(lead, probes.mixed(OTHER_ANSWERS));
        }
        Support after = support(lead, edit);
        return !after.isRefuted() && (predictsAll(lead) || (after.isSpecific() && !edit.onlyCuts()));
    }

    /** Whether it foretells so many new wrong answers that need the edit, and that another suspect would not. */
    private boolean beats(Suspect lead, Edit edit, Suspect other, int wanted) throws IOException {
        int before = support(lead, edit).foretold().size();
        List<Case> fresh =
                probes.showing(lead, List.of(lineup.without(lead, edit), other), session.answers(place), TRIES);
        for (int foretold = 0; foretold < wanted; ) {
            List<Case> left = fresh.stream()
                    .filter(session::isNew)
                    .limit(wanted - foretold)
                    .toList();
            long missed = fresh.stream().filter(probe -> !session.isNew(probe)).count() - foretold;
            if (left.size() < wanted - foretold || missed > foretold + SPARE_TRIES) {
                return false;
            }
            foretell(lead, left);
            Support now = support(lead, edit);
            foretold = now.foretold().size() - before;
            if (now.against() > 1 && now.isRefuted()) {
                return false;
            }
        }
        return true;
    }

    /**
     * Asks what would show a fault that no edit describes, or one more or one other edit, until an answer surprises.
     */
    void ruleOutOthers(Suspect lead, List<Suspect> alike) throws IOException {
        foretell(lead, probes.mixed(OTHER_ANSWERS));
        if (predictsAll(lead)) {
            List<Answer> answers = session.answers(place);
            List<Suspect> rivals = new ArrayList<>(lineup.withAnother(lead, answers));
            lead.edits().forEach(edit -> rivals.addAll(lineup.withAnother(lineup.without(lead, edit), answers)));
            alike.stream()
                    .filter(other -> answers.stream().allMatch(other::predicts))
                    .forEach(rivals::add);
            foretell(lead, Cover.of(lead, rivals, probes.pool(lead, rivals.size(), answers), MOST_RULING_OUT));
        }
    }

    private boolean predictsAll(Suspect lead) {
        return session.answers(place).stream().allMatch(lead::predicts);
    }

    /** A run that gives no number is no surprise. */
    private void foretell(Suspect lead, List<Case> inputs) throws IOException {
        session.runUntilSurprise(
                inputs.iterator(),
                result -> result.answer(place)
                        .map(value -> value == lead.answer(result.testCase()))
                        .orElse(true));
    }
}

package sharkyut.diagnosis;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.function.IOConsumer;
import sharkyut.judge.Case;
import sharkyut.judge.Failure;
import sharkyut.puzzle.Edit;
import sharkyut.puzzle.Puzzle;

/**
 * Names the program's mistakes. In each round it takes the set of edits that predicts most answers, asks the inputs
 * that tell it from its equals, and puts each of its edits to the {@link Confirmation test}. Each round allows a larger
 * set, so the commonest mistake is named first.
 */
final class Naming {
    /** So many rounds in a row may name nothing. Each more is a search and some runs. */
    static final int PATIENT = 6;

    /** For when the user has a faulty line already, and should not wait long for a name as well. */
    static final int BRIEF = 3;

    private static final int MOST_SPLITS = 8;
    private static final int ASKED_A_ROUND = 8;

    private final Session session;
    private final Probes probes;
    private final Failure failure;
    private final Lineup lineup;
    private final Confirmation confirmation;
    private final Set<Edit> confirmed = new HashSet<>();

    Naming(Puzzle puzzle, Session session, Probes probes, Failure failure) {
        this.session = session;
        this.probes = probes;
        this.failure = failure;
        lineup = new Lineup(puzzle, session);
        confirmation = new Confirmation(session, failure.place(), probes, lineup);
    }

    /** Tells the listener of each name as soon as it is confirmed, and of each change in what the names explain. */
    void find(int mostIdleRounds, IOConsumer<Names> listener) throws IOException {
        List<Edit> named = List.of();
        int idle = 0;
        for (int round = 1;
                idle++ < mostIdleRounds
                        && !lineup.isOverspent()
                        && session.unsteady().isEmpty();
                round++) {
            List<Suspect> leaders = narrow(lineup.search(answers(), named, Math.min(round, Lineup.MOST_EDITS)));
            Suspect lead = leaders.isEmpty() ? lineup.suspect(named) : leaders.get(0);
            for (Edit edit : lead.edits()) {
                if (!confirmed.contains(edit) && confirmation.passes(lead, edit)) {
                    confirmed.add(edit);
                    idle = 0;
                    named = lead.edits().stream().filter(confirmed::contains).toList();
                    listener.accept(names(named, leaders));
                }
            }
            named = confirmed.containsAll(lead.edits()) ? lead.edits() : named;
            if (names(named, List.of()).isWhole()) {
                confirmation.ruleOutOthers(lineup.suspect(named), leaders);
            }
            named = dropRefuted(named);
            Names names = names(named, leaders);
            listener.accept(names);
            if (names.isWhole()) {
                return;
            }
            askAround(lineup.suspect(named).missed(answers()));
        }
        listener.accept(names(dropRefuted(named), List.of()));
        for (int i = 0; i < 2; i++) { // nothing predicts an unsteady program either
            session.run(failure.result().testCase());
        }
    }

    private List<Answer> answers() {
        return session.answers(failure.place());
    }

    /** The best set, and those that predict as much and that no input was found to tell from it. */
    private List<Suspect> narrow(List<Lineup.Fit> shortlist) throws IOException {
        List<Lineup.Fit> fits = shortlist;
        for (int splits = 0; ; splits++) {
            int fewest = fits.isEmpty() ? 0 : fits.get(0).misses();
            List<Suspect> equals = fits.stream()
                    .filter(fit -> fit.misses() == fewest)
                    .map(Lineup.Fit::suspect)
                    .toList();
            boolean worthIt = equals.size() > 1 && splits < (fewest == 0 ? 2 * MOST_SPLITS : MOST_SPLITS / 2);
            Optional<Case> splitting = worthIt ? probes.splitting(equals, answers()) : Optional.empty();
            if (splitting.isEmpty()) {
                return equals;
            }
            Optional<Integer> value = session.run(splitting.get()).answer(failure.place());
            fits = Lineup.rescored(
                    fits,
                    value.map(given -> new Answer(splitting.get(), given)).stream()
                            .toList());
        }
    }

    /** One that is refuted has to pass the test again before it may come back. */
    private List<Edit> dropRefuted(List<Edit> named) {
        Suspect all = lineup.suspect(named);
        confirmed.removeIf(
                edit -> named.contains(edit) && confirmation.support(all, edit).isRefuted());
        return named.stream().filter(confirmed::contains).toList();
    }

    private Names names(List<Edit> named, List<Suspect> leaders) {
        Suspect suspect = lineup.suspect(named);
        List<Answer> answers = answers();
        List<Answer> unexplained = suspect.missed(answers);
        List<List<Edit>> alike = leaders.stream()
                .filter(other ->
                        !other.edits().containsAll(named) && answers.stream().allMatch(other::predicts))
                .map(Suspect::edits)
                .limit(2)
                .toList();
        List<Edit> shown = named.stream()
                .filter(edit -> unexplained.isEmpty() || !edit.onlyCuts())
                .toList();
        if (shown.size() < named.size()) {
            return names(shown, List.of());
        }
        var names = new Names(named, answers, unexplained, alike, List.of());

        return names.explained().isPresent() ? names : Names.NONE;
    }

    /** Neighbours of what is unexplained show that mistake again, and plain inputs show mistakes one at a time. */
    private void askAround(List<Answer> unexplained) throws IOException {
        for (Case probe : probes.around(unexplained, ASKED_A_ROUND)) {
            session.run(probe);
        }
    }
}

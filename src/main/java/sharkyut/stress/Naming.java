package sharkyut.stress;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import sharkyut.judge.AnswerPlace;
import sharkyut.judge.Case;
import sharkyut.judge.Result;
import sharkyut.stress.naming.Answer;
import sharkyut.stress.naming.Lineup;
import sharkyut.stress.naming.Mistake;
import sharkyut.stress.naming.Mistakes;
import sharkyut.stress.naming.Names;
import sharkyut.stress.naming.Probes;
import sharkyut.stress.naming.Suspect;

/**
 * The stage that names a program's mistakes. It keeps the sets of mistakes that best predict the answers so far, runs
 * the inputs that tell those sets apart, and then inputs that need each mistake of the leading set. It ends when a
 * round brings no surprise.
 */
final class Naming {
    /** How long to go on. More rounds, or more work in nodes, name more programs that have several mistakes. */
    record Effort(int rounds, long work) {
        static final Effort PATIENT = new Effort(8, 160_000_000);

        /** This is for a user who has been shown a line already, and should not wait long for a name as well. */
        static final Effort BRIEF = new Effort(2, 30_000_000);
    }

    /** A mistake is confirmed once it has predicted this many new answers, which does not happen by chance. */
    private static final int FORETOLD = 10;

    /** A round runs this many inputs to tell the leading sets apart, and as many again to gather answers. */
    private static final int ASKED = 8;

    private final Probes probes;
    private final Session session;
    private final AnswerPlace place;
    private final Effort effort;
    private final Lineup lineup;
    private final Set<Mistake> confirmed = new HashSet<>();

    Naming(Mistakes<?> mistakes, Session session, Probes probes, AnswerPlace place, Effort effort) {
        this.session = session;
        this.probes = probes;
        this.place = place;
        this.effort = effort;
        lineup = new Lineup(mistakes, effort.work);
    }

    /** Tells the listener what stands after each round, since the time may run out in the next. */
    void find(Consumer<Names> listener) throws IOException {
        for (int round = 0; round < effort.rounds && !lineup.isSpent(); round++) {
            session.runUntilSurprise(probes.around(unexplained(lineup.lead()), ASKED).stream(), any -> true);
            if (round == 0) {
                lineup.start(answers());
            }
            lineup.improve(answers());
            List<Suspect> leaders = split();
            Suspect lead = leaders.get(0);
            boolean isConfirmed = unexplained(lead).isEmpty() && foretells(lead);
            listener.accept(isConfirmed ? Names.of(leaders, answers()) : Names.none(answers()));
            boolean isDone = isConfirmed && (effort.equals(Effort.BRIEF) || !surprises(lead, probes.suite()));
            listener.accept(isDone ? Names.of(leaders, answers()) : Names.none(answers()));
            if (isDone || session.results().anyMatch(Result::isUnsteady)) {
                return;
            }
        }
    }

    private List<Answer> answers() {
        return session.answers(place);
    }

    private List<Case> unexplained(Suspect suspect) {
        return suspect.missed(answers()).map(Answer::testCase).toList();
    }

    private List<Case> wrong() {
        return answers().stream().filter(Answer::isWrong).map(Answer::testCase).toList();
    }

    /** Runs inputs that tell apart the sets that give every answer, and returns those that are still level. */
    private List<Suspect> split() throws IOException {
        List<Suspect> leaders = lineup.leaders(answers());
        for (int asked = 0; asked < ASKED && leaders.size() > 1; asked++) {
            boolean givesEveryAnswer = unexplained(lineup.lead()).isEmpty();
            Optional<Case> probe = givesEveryAnswer ? probes.splitting(leaders, wrong()) : Optional.empty();
            if (probe.isEmpty()) {
                break;
            }
            session.run(probe.get());
            leaders = lineup.leaders(answers());
        }
        return leaders;
    }

    /** Whether the set predicts new answers that need each of its mistakes. */
    private boolean foretells(Suspect lead) throws IOException {
        for (Mistake mistake : lead.mistakes) {
            if (!confirmed.contains(mistake)) {
                List<Case> needing = probes.needing(lead, mistake, wrong(), 2 * FORETOLD);
                for (int runs = FORETOLD; answered(needing) < FORETOLD; runs++) { // a crash takes another run
                    if (runs > needing.size() || surprises(lead, needing.subList(0, runs))) {
                        return false;
                    }
                }
                confirmed.add(mistake);
            }
        }
        return true;
    }

    private long answered(List<Case> inputs) {
        return answers().stream().map(Answer::testCase).filter(inputs::contains).count();
    }

    /** Runs the new inputs among these, and tells whether the suspect misses an answer. A crash is no miss. */
    private boolean surprises(Suspect suspect, List<Case> inputs) throws IOException {
        Predicate<Result> expected = result -> result.answer(place)
                .map(value -> suspect.predicts(new Answer(result.testCase(), value)))
                .orElse(true);
        return session.runUntilSurprise(inputs.stream().filter(session::isNew), expected)
                .isPresent();
    }
}

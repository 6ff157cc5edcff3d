package sharkyut.stress.yut.watch;

import static sharkyut.output.Message.say;
import static sharkyut.stress.yut.watch.Difference.Stage.STATE;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import sharkyut.output.Columns;
import sharkyut.stress.WatchResult;
import sharkyut.stress.watch.Change;
import sharkyut.stress.watch.Focus;
import sharkyut.stress.watch.Watcher.Run;

/**
 * Holds a program's running total to one rule. Each rise is a legal move from a position that fits the totals so far,
 * and each legal move is seen before the search leaves. A right program may break the first half by throwing the game
 * away later, and the second by pruning. So a half gives findings only if the program keeps it on the control inputs.
 */
public final class YutWatch {
    /** Does what {@code Watcher.recordNumbers} does. Tests have one that needs no debugger. */
    public interface Recorder {
        void record(Focus focus, List<Run> runs, Predicate<List<Change>> listener) throws IOException;
    }

    /** No run is longer than this. A scene that would need more is left out. */
    private static final int MOST_CHANGES = 1400;

    private static final int[] TEN_ONES = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1};

    /**
     * The control inputs, in whose first 30 games a piece is blocked as it enters. The second ends in another roll,
     * since among equal rolls one that is used up for nothing does not show.
     */
    private static final List<Run> CONTROLS =
            List.of(new Run(TEN_ONES, 500), new Run(new int[] {1, 1, 1, 1, 1, 1, 1, 1, 1, 2}, 500));

    private final RunningTotal total;
    private final List<Totals> controls;
    private final boolean keepsToTheRules;
    private final boolean triesEverything;
    private final String doubt;
    private Optional<Difference> finding;
    private int inputsSeen = CONTROLS.size();
    private long walksUnseen;

    private YutWatch(RunningTotal total, List<List<Change>> onControls) {
        this.total = total;
        controls = IntStream.range(0, CONTROLS.size())
                .mapToObj(i -> total.in(CONTROLS.get(i).numbers(), onControls.get(i)))
                .toList();
        keepsToTheRules = controls.stream().allMatch(Totals::showsSeveralGames)
                && controls.get(0).breaches().isEmpty()
                && !Totals.spendsARoll(controls.get(1).breaches());
        triesEverything = controls.stream().allMatch(Totals::triesEverything);
        finding = firstOnControls(this::findingIn);
        doubt = firstOnControls(Totals::wrongStep)
                .or(() -> firstOnControls(Totals::missingStep))
                .filter(step -> controls.stream().allMatch(control -> control.isReadable))
                .map(step -> step.text(true))
                .orElse("");
    }

    /** Tells the listener what stands after each input, since the time may run out in the next. */
    public static WatchResult of(Recorder program, Consumer<WatchResult> listener) throws IOException {
        List<Change> numbers = new ArrayList<>();
        program.record(Focus.NUMBERS, List.of(new Run(TEN_ONES, MOST_CHANGES)), numbers::addAll);
        RunningTotal total = RunningTotal.among(numbers).orElse(null);
        List<List<Change>> onControls = new ArrayList<>();
        if (total != null) {
            program.record(total.focus(), CONTROLS, onControls::add);
        }
        if (total == null || !total.opensRightly(onControls.get(0))) {
            return WatchResult.nothing(say("yut.watch.no-total"));
        }
        var watch = new YutWatch(total, onControls);
        if (watch.finding.isEmpty()) {
            watch.follow(program, total.changesAGame(onControls.get(0)), listener);
        }
        return watch.result();
    }

    private void follow(Recorder program, int changesAGame, Consumer<WatchResult> listener) throws IOException {
        List<Scene> scenes = Scene.all().stream()
                .filter(scene -> scene.isWalk() || (keepsToTheRules && scene.games() * changesAGame <= MOST_CHANGES))
                .toList();
        walksUnseen = scenes.stream().filter(Scene::isWalk).count();
        listener.accept(result());
        Iterator<Scene> next = scenes.iterator();
        List<Run> runs = scenes.stream().map(scene -> scene.run(changesAGame)).toList();
        program.record(total.focus(), runs, changes -> {
            Scene scene = next.next();
            Totals totals = total.in(scene.rolls(), changes);
            inputsSeen++;
            walksUnseen -= scene.isWalk() && totals.showsWalk() ? 1 : 0;
            finding = findingIn(totals);
            listener.accept(result());
            return finding.isEmpty();
        });
    }

    private Optional<Difference> firstOnControls(Function<Totals, Optional<Difference>> check) {
        return controls.stream()
                .flatMap(control -> check.apply(control).stream())
                .findFirst();
    }

    /** A search in another order meets moves before their walks, where a wrong table would pass for a wrong undo. */
    private Optional<Difference> findingIn(Totals totals) {
        boolean movesAreKnown = triesEverything || walksUnseen == 0;
        return totals.track(triesEverything)
                .or(() ->
                        totals.wrongStep().filter(step -> keepsToTheRules && (movesAreKnown || step.stage() != STATE)))
                .or(() -> totals.missingStep().filter(step -> keepsToTheRules && triesEverything));
    }

    /** Short of a finding, a difference on a control input is shown as one that may be right. */
    private WatchResult result() {
        if (finding.isPresent()) {
            return WatchResult.of(finding.get(), finding.get().text(false));
        }
        boolean scoresRightly = walksUnseen == 0;
        String soFar = Columns.wrap(
                say(scoresRightly ? "yut.watch.moves-right" : "yut.watch.so-far", total.name(), inputsSeen));
        return WatchResult.unclear(doubt + soFar, scoresRightly ? Set.of("yut.check.TRACK") : Set.of());
    }
}

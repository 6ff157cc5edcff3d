package sharkyut.stress.yut.watch;

import static sharkyut.output.Message.say;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sharkyut.input.Format;
import sharkyut.judge.language.Allowance;
import sharkyut.output.Columns;
import sharkyut.stress.Finding;
import sharkyut.stress.Finding.Weight;
import sharkyut.stress.WatchResult;
import sharkyut.stress.naming.Mistake;
import sharkyut.stress.naming.Part;
import sharkyut.stress.watch.Change;
import sharkyut.stress.watch.Focus;
import sharkyut.stress.watch.Watcher;
import sharkyut.stress.yut.mistakes.YutMistakes;
import sharkyut.stress.yut.watch.Difference.Stage;
import sharkyut.yut.game.YutRules;

/**
 * Follows a program's running total through the start of its search: on a plain input, on inputs that show every move,
 * and on those in which two pieces meet.
 */
public final class YutWatch {
    /** Does what {@link Watcher#recordNumbers} does. Tests have one that needs no debugger. */
    public interface Recorder {
        List<List<Change>> record(Focus focus, List<Watcher.Run> runs) throws IOException;
    }

    /** Enough for the plain input's games in a program that plays each from the start. */
    private static final int FIRST_CHANGES = 1200;

    /** Where games are dear to watch, a meeting that takes more than so many is tried only on suspicion. */
    private static final int MOST_DEAR_GAMES = 120;

    private static final int MOST_SUSPECTS = 8;

    private final Recorder program;
    private final Allowance allowance;
    private final Format format;
    private final RunningTotal total;
    private final Habits habits;
    private final List<Totals> seen = new ArrayList<>();

    private YutWatch(Recorder program, Allowance allowance, Format format, RunningTotal total, Habits habits) {
        this.program = program;
        this.allowance = allowance;
        this.format = format;
        this.total = total;
        this.habits = habits;
        seen.add(habits.whole());
    }

    /** The rules that fit are those under which the counterexample gets the program's answer. */
    public static WatchResult of(Recorder program, Allowance allowance, Format format, Predicate<YutRules> fits)
            throws IOException {
        for (Scene opening : List.of(Scene.PLAIN, Scene.BY_SHORTCUT)) {
            RunningTotal total = RunningTotal.among(begin(program, Focus.NUMBERS, opening), opening)
                    .orElse(null);
            if (total == null) {
                continue;
            }
            List<Change> changes = begin(program, total.focus(), opening);
            if (!RunningTotal.isTotal(total.held(changes), opening)) { // its own lines show less of it
                return WatchResult.nothing(say("watch.unclear", total.name()));
            }
            List<Change> plain = opening.equals(Scene.PLAIN) ? changes : begin(program, total.focus(), Scene.PLAIN);
            return new YutWatch(program, allowance, format, total, Habits.of(total, plain)).run(fits);
        }
        return WatchResult.nothing(say("yut.watch.no-total"));
    }

    private static List<Change> begin(Recorder program, Focus focus, Scene scene) throws IOException {
        return program.record(focus, List.of(new Watcher.Run(scene.numbers(), FIRST_CHANGES)))
                .get(0);
    }

    /** A wrong move shows in other ways too, so short of a suspicion, all moves are seen before the rest is blamed. */
    private WatchResult run(Predicate<YutRules> fits) throws IOException {
        if (!habits.goesBack()) {
            return watch(difference(), Set.of());
        }
        List<Scene> walks = Scene.walks();
        List<Scene> meetings = habits.opening().isReadable() ? Scene.meetings() : List.of();
        follow(suspicious(Stream.concat(walks.stream(), meetings.stream()).toList(), fits));
        Optional<Difference> found = difference().filter(first -> first.stage() != Stage.STATE);
        if (found.isPresent()) {
            return watch(found, Set.of());
        }
        Set<Part> cleared = EnumSet.of(habits.replays() ? Part.UNDO : Part.TOTAL);
        if (follow(walks).stream().allMatch(Totals::showsWalk)
                && first(this::track).isEmpty()) {
            cleared.addAll(List.of(Part.TRACK, Part.POINTS));
        }
        if (difference().isEmpty()) {
            boolean isDear = habits.replays() || allowance == Allowance.JAVA;
            follow(meetings.stream()
                    .filter(scene -> !isDear || scene.games() <= MOST_DEAR_GAMES)
                    .toList());
        }
        return watch(difference(), cleared);
    }

    /** For each of the likeliest mistakes that fit the counterexample, the quickest scene that would show it. */
    private static List<Scene> suspicious(List<Scene> scenes, Predicate<YutRules> fits) {
        return YutMistakes.ALL.all().stream()
                .filter(mistake -> mistake.prior() != Mistake.Prior.REMOTE
                        && !mistake.part().isOfSearch())
                .map(mistake -> YutMistakes.ALL.apply(List.of(mistake)))
                .filter(fits)
                .flatMap(rules -> scenes.stream()
                        .filter(scene -> rules.playsOtherwise(scene.numbers(), scene.pieces()))
                        .min(Comparator.comparing(Scene::games))
                        .stream())
                .distinct()
                .limit(MOST_SUSPECTS)
                .toList();
    }

    private List<Totals> follow(List<Scene> scenes) throws IOException {
        List<Watcher.Run> runs = scenes.stream().map(habits::toShow).toList();
        List<List<Change>> changes = runs.isEmpty() ? List.of() : program.record(total.focus(), runs);
        List<Totals> trees = IntStream.range(0, runs.size())
                .mapToObj(run -> new Totals(runs.get(run).numbers(), total.held(changes.get(run))))
                .toList();
        seen.addAll(trees);
        return trees;
    }

    private Optional<Difference> first(Function<Totals, Optional<Difference>> stage) {
        return seen.stream().flatMap(totals -> stage.apply(totals).stream()).findFirst();
    }

    private Optional<Difference> track(Totals totals) {
        return totals.track(habits.triesEverything());
    }

    /** The first so far, of the stages that the plain input leaves open. */
    private Optional<Difference> difference() {
        Optional<Difference> found = first(this::track);
        if (found.isEmpty() && habits.stopsAtForbiddenChoices()) {
            found = first(Totals::state).or(() -> first(Totals::collision));
        }
        return found.isEmpty() && habits.triesEverything() ? first(Totals::skipped) : found;
    }

    private WatchResult watch(Optional<Difference> found, Set<Part> cleared) {
        String name = total.name();
        if (found.isPresent()) { // plain Python takes seconds for all 4^10 games, and a name takes a dozen runs
            boolean isSlow = habits.replays() && allowance == Allowance.PYTHON;
            return new WatchResult(
                    WatchResult.Sight.DIFFERENCE,
                    "",
                    found.get().in(name, format, isSlow ? Weight.ENOUGH : Weight.CERTAIN),
                    cleared);
        }
        String moves = say(cleared.contains(Part.TRACK) ? "yut.watch.moves-right" : "watch.unclear", name);
        if (cleared.contains(Part.TRACK) && seen.stream().allMatch(Totals::isFaultless)) {
            cleared.add(Part.PLAY);
            return new WatchResult(
                    WatchResult.Sight.UNCLEAR,
                    Columns.wrap(moves + " " + say("yut.watch.meetings-right")),
                    null,
                    cleared);
        }
        Optional<Difference> playsOn =
                habits.opening().isReadable() ? habits.opening().collision() : Optional.empty();
        String doubt = "";
        if (playsOn.isPresent() || habits.whole().skipped().isPresent()) {
            doubt = " " + say(playsOn.isPresent() ? "yut.watch.plays-on" : "yut.watch.leaves-out");
        }

        Finding tentative =
                playsOn.map(step -> step.in(name, format, Weight.TENTATIVE)).orElse(null);
        return new WatchResult(WatchResult.Sight.UNCLEAR, Columns.wrap(moves + doubt), tentative, cleared);
    }
}

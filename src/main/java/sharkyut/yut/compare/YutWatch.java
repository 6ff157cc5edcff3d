package sharkyut.yut.compare;

import static sharkyut.output.Message.say;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sharkyut.finding.Finding;
import sharkyut.finding.Finding.Weight;
import sharkyut.finding.Watch;
import sharkyut.finding.Watcher;
import sharkyut.finding.Watcher.Change;
import sharkyut.input.Format;
import sharkyut.language.Allowance;
import sharkyut.language.Focus;
import sharkyut.mistake.Edit;
import sharkyut.mistake.Part;
import sharkyut.output.Columns;
import sharkyut.yut.compare.Difference.Stage;
import sharkyut.yut.model.YutEdits;
import sharkyut.yut.model.YutRules;

/**
 * Follows a program's running total through the start of its search, on inputs that show every move and then the
 * meetings of two pieces. The plain input comes first, and tells what this program's totals can be held to: a program
 * that prunes need not try every move, and one that throws a game away at its end may play on from any.
 */
final class YutWatch {
    /** Enough for the plain input's games in a program that plays each from the start. */
    private static final int FIRST_CHANGES = 1200;

    /** The games of other inputs may take a few more changes than the plain one's. */
    private static final double MARGIN = 1.15;

    private static final int MOST_CHANGES_A_GAME = 15;

    /** They include a blocked entry. In later ones, what an undo has left behind could pass for a forbidden choice. */
    private static final int PLAIN_GAMES = 30;

    /** Where games are dear to watch, a meeting that takes more than so many is tried only on suspicion. */
    private static final int MOST_DEAR_GAMES = 120;

    private static final int MOST_SUSPECTS = 8;

    private final Watcher program;
    private final Format format;
    private final RunningTotal total;
    private final Totals plain;
    private final double changesAGame;
    private final boolean replays;
    private final boolean triesEverything;
    private final List<Totals> seen = new ArrayList<>();

    private YutWatch(Watcher program, Format format, RunningTotal total, List<Change> plainChanges) {
        this.program = program;
        this.format = format;
        this.total = total;
        List<Integer> held = total.held(plainChanges);
        long games = Math.max(1, RunningTotal.games(held));
        changesAGame = Math.min(MARGIN * plainChanges.size() / games, MOST_CHANGES_A_GAME);
        replays = Collections.frequency(held, 0) > games / 2 + 1;
        var whole = new Totals(Scene.PLAIN.numbers(), held);
        triesEverything = whole.triesEverything();
        seen.add(whole);
        plain = new Totals(
                Scene.PLAIN.numbers(),
                held.stream()
                        .limit(Walk.TURNS + (long) (PLAIN_GAMES * changesAGame))
                        .toList());
    }

    static Watch of(Watcher program, Format format, Predicate<YutRules> fits) throws IOException {
        for (Scene opening : List.of(Scene.PLAIN, Scene.BY_SHORTCUT)) {
            RunningTotal total = RunningTotal.among(begin(program, Focus.NUMBERS, opening), opening)
                    .orElse(null);
            if (total != null) {
                List<Change> changes = begin(program, total.focus(), opening);
                return RunningTotal.isTotal(total.held(changes), opening)
                        ? new YutWatch(
                                        program,
                                        format,
                                        total,
                                        opening.equals(Scene.PLAIN)
                                                ? changes
                                                : begin(program, total.focus(), Scene.PLAIN))
                                .run(fits)
                        : Watch.of(Watch.Sight.NOTHING, "watch.unclear", total.name());
            }
        }
        return Watch.of(Watch.Sight.NOTHING, "yut.watch.no-total");
    }

    private static List<Change> begin(Watcher program, Focus focus, Scene scene) throws IOException {
        return program.follow(focus, List.of(new Watcher.Run(scene.numbers(), FIRST_CHANGES)))
                .get(0);
    }

    /** A wrong move shows in other ways too, so short of a suspicion, all moves are seen before the rest is blamed. */
    private Watch run(Predicate<YutRules> fits) throws IOException {
        List<Scene> walks = Scene.walks();
        List<Scene> meetings = plain.isReadable() ? Scene.meetings() : List.of();
        follow(suspicious(Stream.concat(walks.stream(), meetings.stream()).toList(), fits));
        Optional<Difference> found = difference().filter(first -> first.stage() != Stage.STATE);
        if (found.isPresent()) {
            return watch(found, Set.of());
        }
        Set<Part> cleared = EnumSet.of(replays ? Part.UNDO : Part.TOTAL);
        if (follow(walks).stream().allMatch(Totals::showsWalk)
                && first(this::track).isEmpty()) {
            cleared.addAll(List.of(Part.TRACK, Part.POINTS));
        }
        if (difference().isEmpty()) {
            boolean isDear = replays || program.source().language().allowance() == Allowance.JAVA;
            follow(meetings.stream()
                    .filter(scene -> !isDear || scene.games() <= MOST_DEAR_GAMES)
                    .toList());
        }
        return watch(difference(), cleared);
    }

    /** For each of the likeliest mistakes that fit the counterexample, the quickest scene that would show it. */
    private static List<Scene> suspicious(List<Scene> scenes, Predicate<YutRules> fits) {
        return YutEdits.ALL.all().stream()
                .filter(edit ->
                        edit.prior() != Edit.Prior.REMOTE && !edit.part().isOfSearch())
                .map(edit -> YutEdits.ALL.apply(List.of(edit)))
                .filter(fits)
                .flatMap(rules -> scenes.stream()
                        .filter(scene -> rules.playsOtherwise(scene.numbers(), scene.pieces()))
                        .min(Comparator.comparing(Scene::games))
                        .stream())
                .distinct()
                .limit(MOST_SUSPECTS)
                .toList();
    }

    private int changes(Scene scene) {
        return scene.rolls().size() + (int) (scene.games() * changesAGame);
    }

    private List<Totals> follow(List<Scene> scenes) throws IOException {
        List<Watcher.Run> runs = scenes.stream()
                .map(scene -> new Watcher.Run(scene.numbers(), changes(scene)))
                .toList();
        List<List<Change>> changes = runs.isEmpty() ? List.of() : program.follow(total.focus(), runs);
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
        return totals.track(triesEverything);
    }

    /** The first so far, of the stages that the plain input leaves open. */
    private Optional<Difference> difference() {
        Optional<Difference> found = first(this::track);
        if (found.isEmpty() && plain.isReadable() && !plain.playsOnRegardless()) {
            found = first(Totals::state).or(() -> first(Totals::collision));
        }
        return found.isEmpty() && triesEverything ? first(Totals::skipped) : found;
    }

    private Watch watch(Optional<Difference> found, Set<Part> cleared) {
        String name = total.name();
        if (found.isPresent()) { // plain Python takes seconds for all 4^10 games, and a name takes a dozen runs
            boolean isSlow = replays && program.source().language().allowance() == Allowance.PYTHON;
            return new Watch(
                    Watch.Sight.DIFFERENCE,
                    "",
                    found.get().in(name, format, isSlow ? Weight.ENOUGH : Weight.CERTAIN),
                    cleared);
        }
        String moves = say(cleared.contains(Part.TRACK) ? "yut.watch.moves-right" : "watch.unclear", name);
        if (cleared.contains(Part.TRACK) && seen.stream().allMatch(Totals::isFaultless)) {
            cleared.add(Part.PLAY);
            return new Watch(
                    Watch.Sight.UNCLEAR, Columns.wrap(moves + " " + say("yut.watch.meetings-right")), null, cleared);
        }
        Optional<Difference> playsOn = plain.isReadable() ? plain.collision() : Optional.empty();
        String doubt = playsOn.isPresent()
                ? " " + say("yut.watch.plays-on")
                : seen.get(0).skipped().isPresent() ? " " + say("yut.watch.leaves-out") : "";
        Finding tentative =
                playsOn.map(step -> step.in(name, format, Weight.TENTATIVE)).orElse(null);
        return new Watch(Watch.Sight.UNCLEAR, Columns.wrap(moves + doubt), tentative, cleared);
    }
}

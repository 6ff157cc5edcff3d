package sharkyut.suite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** Small changes to the shark rules, listed mechanically. */
public final class SharkMutants {
    private final List<Mutant> mutants = new ArrayList<>();

    public static List<Mutant> all() {
        var list = new SharkMutants();
        list.fish();
        list.places();
        list.searches();
        return list.mutants;
    }

    private void fish() {
        each("fish-%d-scores-less", 1, 16, (rules, fish) -> rules.points[fish]--);
        each(
                "fish-%d-never-moves",
                1,
                16,
                (rules, fish) -> rules.order =
                        Arrays.stream(rules.order).filter(f -> f != fish).toArray());
        each(
                "fish-%d-moves-twice",
                1,
                16,
                (rules, fish) -> rules.order = IntStream.concat(Arrays.stream(rules.order), IntStream.of(fish))
                        .sorted()
                        .toArray());
        each(
                "fish-%d-moves-late",
                1, 15, (rules, fish) -> {
                    rules.order[fish - 1]++;
                    rules.order[fish]--;
                });
        each("fish-%d-turns-clockwise", 1, 16, (rules, fish) -> rules.turnsClockwise = fish);
        each("fish-%d-forgets-turn", 1, 16, (rules, fish) -> rules.forgetsTurn = fish);
        each("fish-%d-ignores-shark", 1, 16, (rules, fish) -> rules.ignoresShark = fish);
        each("fish-%d-cannot-be-eaten", 1, 16, (rules, fish) -> rules.cannotBeEaten = fish);
        each("fish-%d-cannot-be-pushed", 1, 16, (rules, fish) -> rules.cannotBePushed = fish);
        each("fish-try-%d-directions", 1, 7, (rules, tries) -> rules.tries = tries);
        add("fish-avoid-empty-cells", rules -> rules.cannotBePushed = 0);
        add("fish-move-highest-first", rules -> Arrays.setAll(rules.order, i -> 16 - i));
        add("fish-swap-directions", rules -> rules.swapsDirections = true);
    }

    private void places() {
        each("cell-%d-closed-to-fish", 0, 15, (rules, cell) -> rules.closedToFish = cell);
        each("cell-%d-closed-to-shark", 0, 15, (rules, cell) -> rules.closedToShark = cell);
        each(
                "direction-%d-is-rotated",
                1, 8, (rules, d) -> {
                    rules.down[d - 1] = rules.down[d % 8];
                    rules.right[d - 1] = rules.right[d % 8];
                });
        each("direction-%d-skipped-in-turns", 1, 8, (rules, d) -> rules.skippedWhenTurning = d - 1);
        each("direction-%d-stops-at-empty", 1, 8, (rules, d) -> rules.stopsAtEmpty = d - 1);
        each("direction-%d-stops-at-fish", 1, 8, (rules, d) -> rules.stopsAtFish = d - 1);
        for (int distance = 1; distance <= 3; distance++) {
            int barred = distance;
            add("no-distance-" + barred, rules -> rules.reach = (heading, far) -> far - barred);
            each(
                    "direction-%d-no-distance-" + barred,
                    1,
                    8,
                    (rules, d) -> rules.reach = (heading, far) -> (heading + 1 - d) | (far - barred));
        }
    }

    private void searches() {
        each("at-most-%d-meals", 1, 15, (rules, meal) -> rules.lastMeal = meal);
        each("fish-rest-after-meal-%d", 1, 15, (rules, meal) -> rules.fishRestAfter = meal);
        each("heading-kept-at-meal-%d", 2, 15, (rules, meal) -> rules.headingKeptAt = meal);
        each("bound-short-by-%d", 1, 16, (rules, slack) -> rules.hope = living -> living - slack);
        each("bound-of-%d-sixteens", 1, 5, (rules, meals) -> rules.hope = living -> 16 * meals);
        add("counts-only-at-a-wall", rules -> rules.countsOnlyAtWall = true);
    }

    private void each(String name, int first, int last, ObjIntConsumer<SharkVariant> change) {
        IntStream.rangeClosed(first, last)
                .forEach(n -> add(name.replace("%d", "" + n), rules -> change.accept(rules, n)));
    }

    private void add(String name, Consumer<SharkVariant> change) {
        var rules = new SharkVariant();
        change.accept(rules);
        mutants.add(new Mutant(name, rules::solve, null));
    }
}

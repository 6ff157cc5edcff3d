package sharkyut.shark.story;

import static sharkyut.output.Message.message;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Solution;
import sharkyut.puzzle.Step;
import sharkyut.puzzle.Variant;
import sharkyut.shark.model.Meal;
import sharkyut.shark.model.SharkRules;

/** shark under some rules, with its games put into words. */
public record SharkVariant(SharkRules rules) implements Variant {
    @Override
    public Solution solve(int[] numbers) {
        return rules.solve(numbers);
    }

    @Override
    public Explanation explain(int[] numbers) {
        return new SharkStory(rules.game(numbers).bestLine());
    }

    @Override
    public List<Step> follow(int[] numbers, List<Integer> choices) {
        List<Meal> line = new ArrayList<>(List.of(rules.game(numbers)));
        for (int cell : choices.subList(1, choices.size())) {
            Optional<Meal> next = line.get(line.size() - 1).next().stream()
                    .filter(meal -> meal.cell() == cell)
                    .findFirst();
            if (next.isEmpty()) {
                List<Step> steps = new SharkStory(line).steps();
                steps.add(new Step(
                        message("shark.at-meal", line.size() + 1), message("shark.no-meal", SharkText.place(cell))));
                return steps;
            }
            line.add(next.get());
        }
        return new SharkStory(line).steps();
    }
}

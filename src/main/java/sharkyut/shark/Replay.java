package sharkyut.shark;

import static sharkyut.shark.Grid.WALL;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sharkyut.shark.story.Meal;
import sharkyut.shark.story.Meal.Fish;
import sharkyut.shark.story.Meal.Option;
import sharkyut.shark.story.SharkStory;

/**
 * Plays out the best line. At each meal it asks the search what each option is worth and takes the nearest of the best,
 * so the search itself records nothing, and tuning it cannot change the line.
 */
final class Replay {
    private final Search search = new Search();
    private final Board board = search.board();

    SharkStory play(int[] numbers) {
        board.load(numbers);
        Map<Integer, Fish> start = livingFish();
        List<Meal> meals = new ArrayList<>();
        int total = 0;
        int cell = 0;
        while (cell != WALL) {
            total += board.eat(cell);
            board.swim();
            List<Option> options = options(total);
            meals.add(new Meal(cell, fishAt(cell), total, livingFish(), options));
            cell = nearestBest(options);
        }
        return new SharkStory(start, meals, ending(total));
    }

    private List<Option> options(int total) {
        List<Option> options = new ArrayList<>();
        for (int cell = board.beyond(board.sharkCell()); cell != WALL; cell = board.beyond(cell)) {
            if (board.hasFish(cell)) {
                options.add(new Option(
                        cell,
                        board.numberAt(cell),
                        total + search.solveFrom(cell).answer()));
            }
        }
        return options;
    }

    private static int nearestBest(List<Option> options) {
        return options.stream()
                .reduce((nearer, farther) -> farther.best() > nearer.best() ? farther : nearer)
                .map(Option::cell)
                .orElse(WALL);
    }

    private String ending(int total) {
        if (total == Board.PERFECT_SCORE) {
            return "every fish is eaten";
        }
        return board.beyond(board.sharkCell()) == WALL ? "the shark faces the wall" : "no fish is ahead of the shark";
    }

    private Map<Integer, Fish> livingFish() {
        Map<Integer, Fish> fish = new TreeMap<>();
        for (int cell = 0; cell < Grid.CELLS; cell++) {
            if (board.hasFish(cell)) {
                fish.put(cell, fishAt(cell));
            }
        }
        return fish;
    }

    private Fish fishAt(int cell) {
        return new Fish(board.numberAt(cell), board.directionAt(cell) + 1);
    }
}

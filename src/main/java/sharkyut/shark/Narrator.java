package sharkyut.shark;

import static sharkyut.output.Message.message;
import static sharkyut.shark.Grid.SIDE;
import static sharkyut.shark.Grid.WALL;
import static sharkyut.shark.game.SharkText.arrow;
import static sharkyut.shark.game.SharkText.place;

import sharkyut.tree.SearchTree;

/** Puts a search into words. It repeats each step on a board of its own, so it cannot disturb the search. */
final class Narrator extends Listener {
    private final SearchTree tree = new SearchTree(message("tree.shark.legend"));
    private final Board board = new Board();

    static SearchTree treeOf(int[] numbers) {
        var narrator = new Narrator();
        narrator.board.load(numbers);
        return narrator.tree.visited(new Search(narrator).solve(numbers).nodes());
    }

    @Override
    void ate(int cell, int score) {
        int fish = board.eat(cell);
        int direction = board.sharkDirection() + 1;
        tree.move(
                score,
                message("tree.shark.move", fish, place(cell), arrow(direction), score),
                message("tree.shark.label", fish, place(cell), arrow(direction), score),
                json -> {
                    json.writeNumberField("row", cell / SIDE);
                    json.writeNumberField("column", cell % SIDE);
                    json.writeNumberField("fish", fish);
                    json.writeNumberField("direction", direction);
                });
    }

    @Override
    void raisedBest() {
        tree.best();
    }

    @Override
    void cut(int ceiling, int best) {
        if (board.facesWall()) {
            tree.cutAtWall();
        } else {
            tree.cutByBound(message("tree.shark.bound", ceiling, best), ceiling, best, laterMeals());
        }
    }

    @Override
    void swam() {
        board.swim();
        tree.remark(message("tree.shark.swim"));
    }

    @Override
    void skippedEmpty(int cell) {
        tree.remark(message("tree.shark.empty", place(cell)));
    }

    @Override
    void undidSwim() {
        board.undoSwim();
        tree.remark(message("tree.shark.undo-swim"));
    }

    @Override
    void undidEat(int cell, int score) {
        board.undoEat();
        tree.undo(score, message("tree.shark.undo", board.fish(cell), place(cell), score));
    }

    /** Counts the meals that the plain search would try after the latest one. */
    private long laterMeals() {
        long meals = 0;
        board.swim();
        for (int prey = board.beyond(board.sharkCell()); prey != WALL; prey = board.beyond(prey)) {
            if (board.hasFish(prey)) {
                board.eat(prey);
                meals += 1 + laterMeals();
                board.undoEat();
            }
        }
        board.undoSwim();
        return meals;
    }
}

package sharkyut.shark.story;

import static sharkyut.output.Storyboard.FAINT;
import static sharkyut.output.Storyboard.INK;
import static sharkyut.output.Storyboard.PAPER;
import static sharkyut.output.Storyboard.SHADE;
import static sharkyut.output.Storyboard.TRAIL;
import static sharkyut.shark.story.Meal.SIDE;

import java.util.List;
import java.util.Map;
import sharkyut.output.Point;
import sharkyut.output.Storyboard;
import sharkyut.shark.story.Meal.Fish;

/** A game as a storyboard: the start, then the board after each meal, with the shark's path to the next one. */
final class SharkPicture {
    private static final int CELL = 54;
    private static final int NOWHERE = -1;

    private final Storyboard picture;
    private Point corner = new Point(0, 0);

    private SharkPicture(Storyboard picture) {
        this.picture = picture;
    }

    static String of(SharkStory story) {
        List<Meal> meals = story.meals();
        var picture = new Storyboard(
                "shark: the best total is " + meals.get(meals.size() - 1).total(),
                "S is the shark. Its path leads to the next meal, which has a thick ring.",
                meals.size() + 1,
                new Storyboard.Layout(4, SIDE * CELL, SIDE * CELL));
        var panels = new SharkPicture(picture);
        panels.drawGrid("Start", "the shark enters at the top left");
        panels.drawFish(story.start(), 0);
        for (int i = 0; i < meals.size(); i++) {
            Meal meal = meals.get(i);
            boolean last = i + 1 == meals.size();
            panels.drawGrid(
                    "Meal " + (i + 1) + ": fish " + meal.eaten().number() + ", total " + meal.total(),
                    last ? "end: " + story.ending() : "after the fish have moved");
            panels.drawMeal(meal, last ? NOWHERE : meals.get(i + 1).cell());
        }
        return picture.finish();
    }

    private void drawGrid(String title, String detail) {
        corner = picture.panel(title, detail);
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            picture.box(centre(cell), CELL, CELL, "none", SHADE);
        }
    }

    private void drawMeal(Meal meal, int next) {
        Point shark = centre(meal.cell());
        if (next != NOWHERE) {
            picture.line(List.of(shark, centre(next)), TRAIL, 14);
        }
        drawFish(meal.board(), next);
        drawHeading(shark, meal.eaten());
        picture.disc(shark, 16, INK, INK, 1);
        picture.label(shark, 16, PAPER, "S");
    }

    private void drawFish(Map<Integer, Fish> board, int next) {
        board.forEach((cell, fish) -> {
            drawHeading(centre(cell), fish);
            picture.disc(centre(cell), 14, PAPER, cell == next ? INK : FAINT, cell == next ? 4 : 1);
            picture.label(centre(cell), 14, INK, String.valueOf(fish.number()));
        });
    }

    private void drawHeading(Point centre, Fish fish) {
        int degrees = 45 * (fish.direction() - 1);
        picture.arrowhead(centre.polar(25, degrees), degrees, 14, INK);
    }

    private Point centre(int cell) {
        return corner.plus((cell % SIDE + 0.5) * CELL, (Math.floorDiv(cell, SIDE) + 0.5) * CELL);
    }
}

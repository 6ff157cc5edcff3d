package sharkyut.shark.game;

import static sharkyut.output.Message.say;
import static sharkyut.output.Storyboard.FAINT;
import static sharkyut.output.Storyboard.INK;
import static sharkyut.output.Storyboard.PAPER;
import static sharkyut.output.Storyboard.SHADE;
import static sharkyut.output.Storyboard.TRAIL;
import static sharkyut.shark.game.Sea.CELLS;
import static sharkyut.shark.game.Sea.SIDE;

import java.util.List;
import sharkyut.output.Point;
import sharkyut.output.Storyboard;

/** A game as a storyboard: the start, then the board after each meal, with the shark's path to the next one. */
final class SharkPicture {
    private static final int CELL = 54;
    private static final int RULER = 16;
    private static final int NOWHERE = -1;

    private final Storyboard picture;
    private Point corner = new Point(0, 0);

    private SharkPicture(Storyboard picture) {
        this.picture = picture;
    }

    static String of(SharkStory story, String title) {
        List<Meal> meals = story.meals();
        var picture = new Storyboard(
                title,
                say("picture.shark-legend"),
                meals.size() + 1,
                new Storyboard.Layout(4, RULER + SIDE * CELL, RULER + SIDE * CELL));
        var panels = new SharkPicture(picture);
        panels.drawGrid(say("picture.start"), say("picture.enters"));
        panels.drawFish(meals.get(0).before(), 0);
        for (int i = 0; i < meals.size(); i++) {
            Meal meal = meals.get(i);
            panels.drawGrid(
                    say("picture.meal", i + 1, meal.fish(), meal.total()),
                    story.isLast(i) ? say("picture.end", story.ending()) : say("picture.moved"));
            panels.drawMeal(
                    meal,
                    story.boardAfter(i),
                    story.isLast(i) ? NOWHERE : meals.get(i + 1).cell());
        }
        return picture.finish();
    }

    private void drawGrid(String title, String detail) {
        corner = picture.panel(title, detail).plus(RULER, RULER);
        for (int i = 0; i < SIDE; i++) {
            picture.label(corner.plus((i + 0.5) * CELL, -RULER / 2.0), 11, INK, String.valueOf(i));
            picture.label(corner.plus(-RULER / 2.0, (i + 0.5) * CELL), 11, INK, String.valueOf(i));
        }
        for (int cell = 0; cell < CELLS; cell++) {
            picture.box(centre(cell), CELL, CELL, "none", SHADE);
        }
    }

    private void drawMeal(Meal meal, Sea board, int next) {
        Point shark = centre(meal.cell());
        if (next != NOWHERE) {
            picture.line(List.of(shark, centre(next)), TRAIL, 14);
        }
        drawFish(board, next);
        drawHeading(shark, meal.direction());
        picture.disc(shark, 16, INK, INK, 1);
        picture.label(shark, 16, PAPER, "S");
    }

    private void drawFish(Sea board, int next) {
        for (int cell = 0; cell < CELLS; cell++) {
            if (board.fish(cell) != 0) {
                drawHeading(centre(cell), board.direction(cell));
                picture.disc(centre(cell), 14, PAPER, cell == next ? INK : FAINT, cell == next ? 4 : 1);
                picture.label(centre(cell), 14, INK, String.valueOf(board.fish(cell)));
            }
        }
    }

    private void drawHeading(Point centre, int direction) {
        int degrees = 45 * (direction - 1);
        picture.arrowhead(centre.polar(25, degrees), degrees, 14, INK);
    }

    private Point centre(int cell) {
        return corner.plus((cell % SIDE + 0.5) * CELL, (Math.floorDiv(cell, SIDE) + 0.5) * CELL);
    }
}

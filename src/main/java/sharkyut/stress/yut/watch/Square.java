package sharkyut.stress.yut.watch;

import sharkyut.yut.game.Routes;
import sharkyut.yut.game.YutRules;

/** A square of the real board on one route. The routes share some squares, which then have the same name. */
public record Square(int index) {
    public static final Square START = new Square(Routes.START);

    public String name() {
        return Routes.NAMES.get(index);
    }

    public int points() {
        return Routes.POINTS[index];
    }

    public boolean isFinish() {
        return Routes.has(Routes.FINISH, index);
    }

    /** Whether it is the finish, more than one step past 40. */
    public boolean overshoots() {
        return Routes.has(Routes.FINISH & ~Routes.past40(1), index);
    }

    /** Neither a fork, nor shared by several routes. */
    public boolean isOrdinary() {
        return !isFork() && Long.bitCount(Routes.COPIES[index]) == 1;
    }

    public boolean isFork() {
        return Routes.SHORTCUT[index] != Routes.NONE;
    }

    public Square after(int roll) {
        return new Square(YutRules.REAL.landing[roll][index]);
    }

    /** Whether a piece here keeps another from ending a move there. */
    public boolean blocks(Square other) {
        return Routes.has(YutRules.REAL.blockers[other.index], index);
    }
}

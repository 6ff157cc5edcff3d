package sharkyut.stress.yut.watch;

import sharkyut.yut.game.Routes;
import sharkyut.yut.game.YutRules;

/** A square of the real board on one route. The routes share some squares, which then have the same name. */
record Square(int index) {
    static final Square START = new Square(Routes.START);

    int points() {
        return Routes.POINTS[index];
    }

    boolean isFinish() {
        return Routes.has(Routes.FINISH, index);
    }

    /** Whether it is the finish, more than one step past 40. */
    boolean overshoots() {
        return Routes.has(Routes.FINISH & ~Routes.past40(1), index);
    }

    /** Neither a fork, nor shared by several routes. */
    boolean isOrdinary() {
        return !isFork() && Long.bitCount(Routes.COPIES[index]) == 1;
    }

    /** Whether it is on the same route as the square with this name. */
    boolean isOn(String square) {
        return Routes.copyBeside(index, Routes.at("40")) == Routes.copyBeside(Routes.at(square), Routes.at("40"));
    }

    boolean isFork() {
        return Routes.SHORTCUT[index] != Routes.NONE;
    }

    Square after(int roll) {
        return new Square(YutRules.REAL.landing[roll][index]);
    }

    /** Whether a piece here keeps another from ending a move there. */
    boolean blocks(Square other) {
        return Routes.has(YutRules.REAL.blockers[other.index], index);
    }
}

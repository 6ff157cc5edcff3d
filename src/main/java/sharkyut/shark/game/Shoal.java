package sharkyut.shark.game;

import static sharkyut.shark.game.SharkRules.WALL;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sharkyut.shark.game.Move.Ahead;
import sharkyut.shark.game.SharkRules.Order;
import sharkyut.shark.game.SharkRules.Swap;

/**
 * The fishes' part of a turn.
 *
 * @param avoided the cells that they keep out of for the shark's sake
 * @param still the fish that do not move
 * @param moves where their moves are listed, if anywhere
 */
record Shoal(
        SharkRules rules,
        Sea sea,
        int shark,
        int avoided,
        int still,
        @Nullable List<Move> moves) {
    void swim(int[] order) {
        for (int fish : rules.order == Order.BY_CELL ? sea.fishAt.clone() : order) {
            boolean moving = (!sea.eaten[fish] || rules.eatenMove) && (still >> fish & 1) == 0;
            while (moving) {
                int from = sea.cellOf(fish);
                moving = move(fish, from) / rules.scanSpan > from / rules.scanSpan;
            }
        }
    }

    /** Returns the cell that the fish ends on. */
    private int move(int fish, int from) {
        int facing = sea.directions[fish];
        Ahead ahead = moves == null ? Ahead.FREE : meets(rules.step(from, facing, 1));
        int to = from;
        int direction = rules.stuckFishTurn ? (facing + rules.tries * rules.angle) % 8 : facing;
        for (int turns = rules.firstTry; turns < rules.firstTry + rules.tries; turns++) {
            int tried = (facing + rules.angle * (rules.turnsAddUp ? turns * (turns + 1) / 2 : turns)) % 8;
            int cell = rules.step(from, tried, 1);
            if (meets(cell) == Ahead.FREE && (turns == 0 || (rules.skippedDirections >> tried & 1) == 0)) {
                to = cell;
                direction = tried;
                break;
            }
        }
        int other = sea.fishAt[to];
        sea.fishAt[from] = other;
        sea.fishAt[to] = fish;
        sea.directions[fish] = rules.turnForgotten ? facing : direction;
        if (rules.swap != Swap.KEEPS_BOTH && !sea.eaten[other]) {
            int movers = sea.directions[fish];
            int others = sea.directions[other];
            sea.directions[fish] =
                    rules.swap == Swap.EXCHANGES || rules.swap == Swap.MOVER_TAKES_OTHERS ? others : movers;
            sea.directions[other] = rules.swap == Swap.MOVER_TAKES_OTHERS
                    ? others
                    : rules.swap == Swap.OTHER_TAKES_MOVERS_OLD ? facing : movers;
        }
        if (moves != null) {
            moves.add(new Move(fish, from, to, facing + 1, ahead, to == from ? 0 : sea.fish(from), sea.copy()));
        }
        return to;
    }

    private Ahead meets(int cell) {
        if (cell == WALL || (rules.closedToFish >> cell & 1) != 0) {
            return Ahead.WALL;
        }
        if ((avoided >> cell & 1) != 0) {
            return cell == shark ? Ahead.SHARK : Ahead.TAKEN;
        }
        return (sea.fish(cell) == 0 ? rules.avoidEmpty : rules.avoidFish) ? Ahead.TAKEN : Ahead.FREE;
    }
}

package sharkyut.shark.model;

import static sharkyut.shark.model.SharkRules.WALL;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sharkyut.shark.model.Move.Ahead;
import sharkyut.shark.model.SharkRules.Swap;

/**
 * The fishes' part of a turn.
 *
 * @param avoided the cells that they keep out of for the shark's sake
 * @param moves where their moves are listed, if anywhere
 */
record Shoal(
        SharkRules rules,
        Sea sea,
        int shark,
        int avoided,
        @Nullable List<Move> moves) {
    void swim() {
        for (int fish : rules.inCellOrder ? sea.fishAt.clone() : rules.order) {
            if ((!sea.eaten[fish] || rules.eatenMove) && (rules.stillFish >> fish & 1) == 0) {
                swim(fish);
            }
        }
    }

    private void swim(int fish) {
        int from = sea.cellOf(fish);
        int facing = sea.directions[fish];
        Ahead ahead = moves == null ? Ahead.FREE : meets(rules.step(from, facing, 1));
        int to = from;
        int direction = rules.stuckFishTurn ? (facing + rules.tries * rules.angle) % 8 : facing;
        for (int turns = rules.firstTry; turns < rules.firstTry + rules.tries; turns++) {
            int tried = (facing + rules.angle * (rules.turnsAddUp ? turns * (turns + 1) / 2 : turns)) % 8;
            int cell = rules.step(from, tried, 1);
            if (meets(cell) == Ahead.FREE) {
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
            sea.directions[fish] = rules.swap == Swap.OTHER_TAKES_MOVERS ? movers : sea.directions[other];
            sea.directions[other] = rules.swap == Swap.MOVER_TAKES_OTHERS ? sea.directions[other] : movers;
        }
        if (moves != null) {
            moves.add(new Move(fish, from, to, facing + 1, ahead, to == from ? 0 : sea.fish(from), sea.copy()));
        }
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

package sharkyut.tree;

import sharkyut.output.JsonLine;
import sharkyut.output.Message;

/**
 * One step of a search.
 *
 * @param depth how many moves lead to the position where the step is chosen
 * @param total the points once the step is made
 * @param label its few words in a picture
 * @param fields what it has in JSON besides its kind and total
 * @param spared how many nodes of the plain search are left out by it
 */
record Event(Kind kind, int depth, int total, Message text, Message label, JsonLine.Fields fields, long spared) {
    enum Kind {
        MOVE,
        UNDO,
        BEST,
        /** Something that the search does not choose, such as a move that the rules forbid. */
        REMARK,
        ALIKE,
        BOUND,
        /** The shark's bound, where it faces the wall. */
        WALL,
        SEEN;

        boolean isCut() {
            return this == BOUND || this == WALL || this == SEEN;
        }
    }
}

package sharkyut.shark.mistakes;

import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import sharkyut.puzzle.Mistake;

/** The mistakes seen in public solutions. {@link SharkModel} plays them out. */
public enum SharkMistake {
    TURN_FORGOTTEN(
            "turn-forgotten",
            "A fish that turns moves the new way, but keeps its old direction.",
            "A fish keeps the direction it turned to."),
    FISH_IGNORE_SHARK(
            "fish-ignore-shark",
            "Fish treat the shark's cell as empty.",
            "A fish turns away from the shark's cell as it does from a wall."),
    FISH_AVOID_CORNER(
            "fish-avoid-corner",
            "Fish avoid the top left cell, wherever the shark is.",
            "Fish avoid the cell that the shark is on now."),
    STOPS_AT_EMPTY(
            "stops-at-empty",
            "The shark cannot pass an empty cell.",
            "The shark passes over empty cells to any fish beyond them."),
    ENDS_IF_NEXT_EMPTY(
            "ends-if-next-empty",
            "The game ends when the cell next to the shark is empty.",
            "The game ends only when no cell ahead of the shark holds a fish."),
    TURN_90("turn-90", "Fish turn by 90 degrees.", "A fish turns 45 degrees counter-clockwise at a time."),
    FOUR_TRIES(
            "four-tries",
            "A fish tries four directions, then stays as it was.",
            "A fish goes on turning, through all eight directions if need be."),
    DIRECTIONS_LEAK(
            "directions-leak",
            "The directions of the fish are not restored on backtracking.",
            "Every branch starts from the same board, directions included."),
    FIRST_FISH_DROPPED(
            "first-fish-dropped",
            "The first fish is not counted.",
            "The fish in the top left cell counts like any other."),
    FIRST_FISH_TWICE(
            "first-fish-twice", "The first fish is counted twice.", "The fish in the top left cell counts once.");

    private final String id;
    private final String symptom;
    private final String realRule;

    SharkMistake(String id, String symptom, String realRule) {
        this.id = id;
        this.symptom = symptom;
        this.realRule = realRule;
    }

    public static List<Mistake> all() {
        return Stream.of(values())
                .map(it -> new Mistake(it.id, it.symptom, it.realRule, new SharkModel(EnumSet.of(it))))
                .toList();
    }
}

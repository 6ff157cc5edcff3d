package sharkyut.yut;

import java.util.List;

/**
 * The 33 squares, and where each roll leads from each. A square is its index in {@link #NAMES}.
 *
 * <pre>
 *   start → 2 → 4 → … → 38 → 40 → finish       10 ⇒ A13 → A16 → A19 → D25
 *   D25 → D30 → D35 → 40                       20 ⇒ B22 → B24 → D25
 *                                              30 ⇒ C28 → C27 → C26 → D25
 * </pre>
 */
final class Track {
    static final int START = 0;
    static final int FINISH = 32;
    static final int SQUARES = 33;
    static final int HIGHEST_ROLL = 5;

    private static final List<String> NAMES = List.of(("start 2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38"
                    + " A13 A16 A19 B22 B24 C28 C27 C26 D25 D30 D35 40 finish")
            .split(" "));

    private static final int[] POINTS = new int[SQUARES];
    private static final int[][] LANDINGS = new int[HIGHEST_ROLL + 1][SQUARES];

    static {
        for (int from = START; from < SQUARES; from++) {
            POINTS[from] = from == START || from == FINISH ? 0 : numberIn(name(from));
            for (int roll = 1; roll <= HIGHEST_ROLL; roll++) {
                LANDINGS[roll][from] = roll == 1 ? firstStep(from) : step(landing(from, roll - 1));
            }
        }
    }

    private Track() {}

    static int landing(int from, int roll) {
        return LANDINGS[roll][from];
    }

    static int points(int square) {
        return POINTS[square];
    }

    static String name(int square) {
        return NAMES.get(square);
    }

    private static int numberIn(String name) {
        return Integer.parseInt(Character.isLetter(name.charAt(0)) ? name.substring(1) : name);
    }

    private static int firstStep(int square) {
        return switch (name(square)) {
            case "10" -> NAMES.indexOf("A13");
            case "20" -> NAMES.indexOf("B22");
            case "30" -> NAMES.indexOf("C28");
            default -> step(square);
        };
    }

    private static int step(int square) {
        return switch (name(square)) {
            case "38" -> NAMES.indexOf("40");
            case "A19", "B24" -> NAMES.indexOf("D25");
            case "finish" -> FINISH;
            default -> square + 1;
        };
    }
}

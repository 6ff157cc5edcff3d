package sharkyut.yut.mistakes;

import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import sharkyut.puzzle.Mistake;
import sharkyut.yut.mistakes.YutModel.Blockers;

/** The mistakes seen in public solutions. {@link YutModel} plays them out. */
public enum YutMistake {
    ROUTES_NEVER_MERGE(
            "routes-never-merge",
            "Each route has its own D25, D30, D35 and 40.",
            "The routes share these squares, and each holds one piece."),
    TWO_40S(
            "two-40s",
            "The 40 after 38 and the 40 after D35 are two squares.",
            "There is one 40, and it holds one piece however it is reached."),
    D30_D35_PER_ROUTE(
            "d30-d35-per-route",
            "Each shortcut has its own D30 and D35.",
            "From D25 on, the shortcuts are one road with one piece a square."),
    D30_PER_ROUTE(
            "d30-per-route",
            "Each shortcut has its own D30.",
            "There is one D30, and it holds one piece however it is reached."),
    COLLIDE_BY_NUMBER(
            "collide-by-number",
            "Squares that show the same number block each other.",
            "Only the same square blocks: 16 and A16, say, are different ones."),
    THIRTIES_COLLIDE(
            "30s-collide", "30 and D30 block each other.", "They are different squares, and each may hold a piece."),
    D30_TAKES_SHORTCUT(
            "d30-takes-shortcut",
            "A piece on D30 is taken to be on 30, and goes on by C28.",
            "Only the 30 on the ring has a shortcut; D30 leads to D35."),
    BLOCKED_PASSES(
            "blocked-passes",
            "Choosing a blocked piece skips the roll.",
            "A blocked piece cannot be chosen, so another must take the roll."),
    ENTRY_UNCHECKED(
            "entry-unchecked",
            "A piece that leaves the start may land on another piece.",
            "A piece's first move is blocked just like any other."),
    FINISH_HOLDS_ONE(
            "finish-holds-one",
            "A piece on the finish blocks the others from it.",
            "The finish holds any number of pieces.");

    private final String id;
    private final String symptom;
    private final String realRule;

    YutMistake(String id, String symptom, String realRule) {
        this.id = id;
        this.symptom = symptom;
        this.realRule = realRule;
    }

    /**
     * Those that confuse 30 with D30 have a second form. The two are five steps apart, so a program that looks for a
     * blocker before it lifts the piece finds that piece in its own way.
     */
    public static List<Mistake> all() {
        return Stream.concat(
                        Stream.of(values()).map(it -> it.form(Blockers.OTHERS, "")),
                        Stream.of(COLLIDE_BY_NUMBER, THIRTIES_COLLIDE, D30_TAKES_SHORTCUT)
                                .map(it -> it.form(Blockers.MOVER_TOO, "\nA piece on 30 even blocks itself from D30.")))
                .toList();
    }

    private Mistake form(Blockers blockers, String remark) {
        return new Mistake(id, symptom + remark, realRule, new YutModel(EnumSet.of(this), blockers));
    }
}

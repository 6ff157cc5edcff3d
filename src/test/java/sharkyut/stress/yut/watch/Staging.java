package sharkyut.stress.yut.watch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sharkyut.yut.game.Turn;
import sharkyut.yut.game.YutRules;

/**
 * A scene as it is worked out from the board.
 *
 * @param pieces those that take the rolls in the game to be seen
 * @param games how many it takes to show it
 */
record Staging(List<Integer> rolls, List<Integer> pieces, int games) {
    private static final int PIECES = 4;

    /** A meeting that takes more games is left out, unless it is the only one of its kind. */
    private static final int MOST_GAMES = 120;

    private static final int MOST_GAMES_IF_UNIQUE = 400;

    /** Programs treat all ordinary squares alike, so only those that are quickly reached are tried. */
    private static final int FEW_GAMES = 50;

    /** Each further roll of the second piece takes four times the games. */
    private static final int MOST_LATE_ROLLS = 5;

    /**
     * These pieces take these rolls, and the last move is the one to see. A tenth roll differs from the ninth, so that
     * a spent roll shows. A move that is left out shows only once the search has left the position before it.
     */
    private static Staging of(List<Integer> rolls, List<Integer> pieces) {
        int games = pieces.stream().reduce(0, (earlier, piece) -> PIECES * earlier + piece) + 1;
        List<Integer> all = new ArrayList<>(rolls);
        if (rolls.size() == Walk.TURNS) {
            all.add(rolls.get(Walk.TURNS - 1) % Walk.HIGHEST_ROLL + 1);
        }
        if (YutRules.REAL
                        .play(all.stream().mapToInt(Integer::intValue).toArray(), pieces)
                        .refused()
                == null) {
            boolean followsEntry = pieces.indexOf(1) == pieces.size() - 2; // which three pieces make alike
            games += followsEntry ? (PIECES - 1) * PIECES : PIECES - 1;
        }
        return new Staging(all, pieces, (rolls.size() == Walk.TURNS ? PIECES * games : games) + 1);
    }

    int[] numbers() {
        return rolls.stream().mapToInt(Integer::intValue).toArray();
    }

    /** Only a walk that is followed until the search leaves its last move can show that move to be refused. */
    static Staging of(Walk walk, boolean untilLeft) {
        Staging whole = of(walk.rolls(), Collections.nCopies(Walk.TURNS, 0));
        return new Staging(whole.rolls, whole.pieces, untilLeft ? whole.games : 2);
    }

    /** The moves that a search meets in this scene. One that tries only one piece on the start gets further. */
    Set<Walk.Move> moves() {
        Set<Walk.Move> moves = new HashSet<>();
        search(Collections.nCopies(PIECES, Square.START), 0, 3 * games, moves);
        return moves;
    }

    /** Notes the moves of at most so many games, and returns how many it played. */
    private int search(List<Square> squares, int turn, int most, Set<Walk.Move> moves) {
        int played = turn == rolls.size() ? 1 : 0;
        for (int piece = 0; turn < rolls.size() && piece < PIECES && played < most; piece++) {
            Square from = squares.get(piece);
            if (!from.isFinish() && squares.indexOf(from) == piece) {
                moves.add(new Walk.Move(from, rolls.get(turn)));
                List<Square> moved = new ArrayList<>(squares);
                moved.set(piece, from.after(rolls.get(turn)));
                boolean isBlocked = squares.stream().anyMatch(other -> other.blocks(from.after(rolls.get(turn))));
                played += isBlocked ? 0 : search(moved, turn + 1, most - played, moves);
            }
        }
        return played;
    }

    String row() {
        return rolls.stream().map(String::valueOf).collect(Collectors.joining(" ")) + "\t" + games;
    }

    /** A piece lands where another stands, on the same number as another, or on a fork that it has left. */
    static List<Staging> meetings() {
        List<Map<Square, Walk>> walks = IntStream.rangeClosed(0, Walk.TURNS)
                .mapToObj(rolls -> Walk.best(rolls, any -> 0))
                .toList();
        Map<Square, Walk> shortest = new LinkedHashMap<>();
        walks.subList(1, walks.size()).forEach(alike -> alike.forEach(shortest::putIfAbsent));
        List<Staging> stagings = new ArrayList<>();
        for (int roll = 2; roll <= Walk.HIGHEST_ROLL; roll++) { // too near the start for the first piece to wait there
            stagings.add(of(List.of(1, 1, 1, 1, 1, 1, 1, roll, roll), List.of(0, 0, 0, 0, 0, 0, 0, 1, 2)));
        }
        for (Walk stands : shortest.values()) {
            for (Walk lands : shortest.values()) {
                if (areWorthMeeting(stands, lands)) {
                    int most = mostGames(stands.end(), lands.end());
                    Stream.of(Walk.TURNS, mustPlayOn(stands, lands) ? Walk.TURNS : Walk.TURNS + 1)
                            .flatMap(turns -> ways(stands, lands, turns, walks))
                            .filter(staging -> staging.games <= most)
                            .min(Comparator.comparing(Staging::games))
                            .ifPresent(stagings::add);
                }
            }
        }
        return stagings;
    }

    /** A collision, or a move to the finish, shows only in the turn after it. */
    private static boolean mustPlayOn(Walk stands, Walk lands) {
        return stands.end().blocks(lands.end()) || lands.end().isFinish();
    }

    /** Only the shortcut from 10 is quickly reached, so a meeting of the other two, or one on 30, is dear. */
    private static int mostGames(Square stands, Square lands) {
        if (stands.equals(lands)) {
            return lands.isFork() ? MOST_GAMES_IF_UNIQUE : lands.isOrdinary() ? FEW_GAMES : MOST_GAMES;
        }
        return stands.isOn("C28") && lands.isOn("B22") && !lands.isFinish() ? MOST_GAMES_IF_UNIQUE : MOST_GAMES;
    }

    /** At the finish it is enough that both get just one step past 40. */
    private static boolean areWorthMeeting(Walk stands, Walk lands) {
        boolean hasLeftFork = lands.end().isFork() && lands.end().after(1).equals(stands.end());
        return hasLeftFork
                || (stands.end().points() == lands.end().points()
                        && !stands.end().overshoots()
                        && !lands.end().overshoots());
    }

    /** The second piece takes its few rolls as late as it can. It is the one that lands, or the one that stands. */
    private static Stream<Staging> ways(Walk stands, Walk lands, int turns, List<Map<Square, Walk>> walks) {
        return Stream.concat(ways(stands, lands, 0, turns, walks), ways(lands, stands, 1, turns, walks))
                .filter(staging -> mustPlayOn(stands, lands) || staging.isUnambiguous(lands.end()));
    }

    /** The second piece may take a roll more than it needs, as none of its shortest walks may show the meeting. */
    private static Stream<Staging> ways(Walk first, Walk second, int kept, int turns, List<Map<Square, Walk>> walks) {
        int fewest = second.moves().size();
        return IntStream.rangeClosed(fewest, Math.min(fewest + 1, MOST_LATE_ROLLS))
                .boxed()
                .flatMap(Walk::all)
                .filter(late -> late.end().equals(second.end()))
                .flatMap(late -> Stream.ofNullable(
                                walks.get(turns - late.moves().size()).get(first.end()))
                        .flatMap(early -> together(early, late, kept)));
    }

    /** Whether the totals leave no doubt of the position before the move to see, and no other move scores the same. */
    private boolean isUnambiguous(Square lands) {
        Node node = new Node(numbers(), 0, null, List.of(Position.START));
        for (Turn turn : YutRules.REAL
                .play(numbers(), pieces.subList(0, pieces.size() - 1))
                .turns()) {
            node = turn.points() > 0 ? node.enter(turn.total()) : node;
        }
        long alike = node.fitting(node.total + lands.points()).stream()
                .filter(Position::isReal)
                .count();
        return node.isCertain() && alike == 1 && isSoonLeft();
    }

    /** The search is seen to leave the position before the move as a third piece enters, which must not be blocked. */
    private boolean isSoonLeft() {
        List<Integer> next = new ArrayList<>(pieces.subList(0, pieces.size() - 2));
        next.add(2);
        return YutRules.REAL.play(numbers(), next).refused() == null;
    }

    /** The first piece keeps so many of its rolls for after the second's. Nothing, if they meet too early. */
    private static Stream<Staging> together(Walk first, Walk second, int kept) {
        List<Integer> rolls = new ArrayList<>(first.rolls());
        List<Integer> pieces = new ArrayList<>(Collections.nCopies(rolls.size(), 0));
        int at = rolls.size() - kept;
        rolls.addAll(at, second.rolls());
        pieces.addAll(at, Collections.nCopies(second.moves().size(), 1));
        Staging staging = of(rolls, pieces);
        return YutRules.REAL.play(staging.numbers(), pieces).turns().size() >= pieces.size() - 1
                ? Stream.of(staging)
                : Stream.empty();
    }
}

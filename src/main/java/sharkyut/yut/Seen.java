package sharkyut.yut;

import java.util.Arrays;

/**
 * Positions already searched, with the score they were reached with. Different moves often lead to the same squares.
 * What can still be scored depends on the turn and the squares alone, so arriving again with no more points cannot end
 * better. A slot keeps only its latest position: forgetting one costs time, never the answer.
 */
final class Seen {
    private static final int SLOT_BITS = 8;
    private static final int SCORE_BITS = 9;
    private static final long SCORE_MASK = (1 << SCORE_BITS) - 1;
    private static final long SCATTER = 0x9E3779B97F4A7C15L; // 2^64 over the golden ratio

    private final long[] entries = new long[1 << SLOT_BITS]; // an entry's bits are | layout | turn (4 bits) | score |

    void clear() {
        Arrays.fill(entries, -1);
    }

    /** Notes an arrival, and returns the most points that the position had before, or -1 if none is remembered. */
    int arrive(int turn, long layout, int score) {
        long key = layout << 4 | turn;
        int slot = (int) ((key * SCATTER) >>> (Long.SIZE - SLOT_BITS));
        int earlier = entries[slot] >> SCORE_BITS == key ? (int) (entries[slot] & SCORE_MASK) : -1;
        entries[slot] = key << SCORE_BITS | Math.max(earlier, score);
        return earlier;
    }
}

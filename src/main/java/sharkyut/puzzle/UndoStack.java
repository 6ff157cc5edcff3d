package sharkyut.puzzle;

/**
 * What a board needs in order to take its moves back, latest first. A move pushes the words it is about to change, and
 * its undo pops them. The capacity covers the longest line of play, so a search allocates nothing.
 */
public final class UndoStack {
    private final long[] entries;
    private int size;

    public UndoStack(int capacity) {
        entries = new long[capacity];
    }

    public void push(long entry) {
        entries[size++] = entry;
    }

    public long pop() {
        return entries[--size];
    }
}

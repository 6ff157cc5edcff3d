package sharkyut.search;

/**
 * What a board needs in order to take its moves back, latest first. A move pushes whatever it destroys, packed into an
 * int; its undo pops that. The capacity is the longest line of play, so a search allocates nothing.
 */
public final class UndoStack {
    private final int[] entries;
    private int size;

    public UndoStack(int capacity) {
        entries = new int[capacity];
    }

    public void push(int entry) {
        entries[size++] = entry;
    }

    public int pop() {
        return entries[--size];
    }
}

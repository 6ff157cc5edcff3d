package sharkyut.batch;

import java.io.Flushable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sharkyut.puzzle.Solution;
import sharkyut.puzzle.Solver;

/** Takes cases one at a time, solves them in chunks on several threads, and prints the answers in the same order. */
public final class Batch implements Flushable, AutoCloseable {
    /** How each case is solved and put into words. Several threads use it at once. */
    public interface Work {
        Solver newSolver();

        /** The case starts on this line of the file, which is named as the user gave it. */
        void print(int[] numbers, String file, long line, Solution solution, StringBuilder out) throws IOException;

        /** Whether an answer comes with so much text that fewer of them should wait in memory. */
        boolean isWordy();
    }

    /** Where the answers go, a chunk at a time. */
    public interface Sink {
        void print(String answers) throws IOException;
    }

    /** How many cases were solved, and the nodes and cuts of their searches. */
    public record Totals(long cases, long nodes, long cuts) {
        Totals plus(Totals other) {
            return new Totals(cases + other.cases, nodes + other.nodes, cuts + other.cuts);
        }
    }

    /** Cases from one file, and the line on which each starts. An object for each case would slow a shark batch. */
    @SuppressWarnings("ArrayRecordComponent") // chunks are never compared
    private record Chunk(String file, List<int[]> cases, long[] lines) {}

    private record Solved(String answers, Totals totals) {}

    /** So many cases wait in memory: enough to make hand-overs between threads rare, few enough for a small heap. */
    private static final int BACKLOG = 8192;

    private static final int WORDY_BACKLOG = 256;

    private final Work work;
    private final Sink sink;
    private final Pipeline<Solved> pipeline;
    private final int chunkSize;
    private @Nullable Chunk chunk;
    private Totals totals = new Totals(0, 0, 0);

    public Batch(Work work, int jobs, Sink sink) {
        this.work = work;
        this.sink = sink;
        pipeline = new Pipeline<>(jobs);
        chunkSize = Math.max(1, (work.isWordy() ? WORDY_BACKLOG : BACKLOG) / pipeline.capacity());
    }

    /** Adds a case. Call {@link #flush} before the first case of another file. */
    public void add(int[] numbers, String file, long line) throws IOException {
        if (chunk == null) {
            chunk = new Chunk(file, new ArrayList<>(), new long[chunkSize]);
        }
        chunk.lines()[chunk.cases().size()] = line;
        chunk.cases().add(numbers);
        if (chunk.cases().size() == chunkSize) {
            submit(chunk);
            if (pipeline.isFull()) {
                printOldest();
            }
        }
    }

    /** Prints the answer to every case added so far. */
    @Override
    public void flush() throws IOException {
        if (chunk != null) {
            submit(chunk);
        }
        while (!pipeline.isEmpty()) {
            printOldest();
        }
    }

    public Totals totals() {
        return totals;
    }

    @Override
    public void close() {
        pipeline.close();
    }

    private void submit(Chunk ready) {
        chunk = null;
        pipeline.add(() -> solve(ready));
    }

    private Solved solve(Chunk ready) throws IOException {
        List<int[]> cases = ready.cases();
        Solver solver = work.newSolver();
        var answers = new StringBuilder();
        long nodes = 0;
        long cuts = 0;
        for (int i = 0; i < cases.size(); i++) {
            Solution solution = solver.solve(cases.get(i));
            nodes += solution.nodes();
            cuts += solution.cuts();
            work.print(cases.get(i), ready.file(), ready.lines()[i], solution, answers);
        }
        return new Solved(answers.toString(), new Totals(cases.size(), nodes, cuts));
    }

    private void printOldest() throws IOException {
        Solved solved = pipeline.take();
        totals = totals.plus(solved.totals());
        sink.print(solved.answers());
    }
}

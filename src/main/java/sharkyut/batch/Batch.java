package sharkyut.batch;

import java.io.Flushable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import sharkyut.puzzle.Solution;
import sharkyut.puzzle.Solver;

/** Takes cases one at a time, solves them in chunks on several threads, and prints the answers in the same order. */
public final class Batch implements Flushable, AutoCloseable {
    /** A case, with the file as the user named it and the line on which the case starts. */
    @SuppressWarnings("ArrayRecordComponent") // inputs are never compared
    public record Input(int[] numbers, String file, long line) {}

    /** How each case is solved and put into words. Several threads use it at once. */
    public interface Work {
        Solver newSolver();

        void print(Input input, Solution solution, StringBuilder out) throws IOException;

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

    private record Solved(String answers, Totals totals) {}

    /** So many cases wait in memory: enough to make hand-overs between threads rare, few enough for a small heap. */
    private static final int BACKLOG = 8192;

    private static final int WORDY_BACKLOG = 256;

    private final Work work;
    private final Sink sink;
    private final Pipeline<Solved> pipeline;
    private final int chunkSize;
    private List<Input> chunk = new ArrayList<>();
    private Totals totals = new Totals(0, 0, 0);

    public Batch(Work work, int jobs, Sink sink) {
        this.work = work;
        this.sink = sink;
        pipeline = new Pipeline<>(jobs);
        chunkSize = (work.isWordy() ? WORDY_BACKLOG : BACKLOG) / pipeline.capacity();
    }

    public void add(Input input) throws IOException {
        chunk.add(input);
        if (chunk.size() >= chunkSize) {
            submit();
            if (pipeline.isFull()) {
                printOldest();
            }
        }
    }

    /** Prints the answer to every case added so far. */
    @Override
    public void flush() throws IOException {
        if (!chunk.isEmpty()) {
            submit();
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

    private void submit() {
        List<Input> cases = chunk;
        chunk = new ArrayList<>();
        pipeline.add(() -> solve(cases));
    }

    private Solved solve(List<Input> cases) throws IOException {
        Solver solver = work.newSolver();
        var answers = new StringBuilder();
        long nodes = 0;
        long cuts = 0;
        for (Input input : cases) {
            Solution solution = solver.solve(input.numbers());
            nodes += solution.nodes();
            cuts += solution.cuts();
            work.print(input, solution, answers);
        }
        return new Solved(answers.toString(), new Totals(cases.size(), nodes, cuts));
    }

    private void printOldest() throws IOException {
        Solved solved = pipeline.take();
        totals = totals.plus(solved.totals());
        sink.print(solved.answers());
    }
}

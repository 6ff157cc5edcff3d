package sharkyut.batch;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs tasks side by side and gives back their results in the order they were added. A caller that takes a result
 * whenever the pipeline is full needs constant memory. With one job there is no thread: the caller does the work.
 */
public final class Pipeline<T> implements AutoCloseable {
    private final Queue<FutureTask<T>> pending = new ArrayDeque<>();
    private final @Nullable ExecutorService workers;
    private final int capacity;

    public Pipeline(int jobs) {
        workers = jobs == 1 ? null : Executors.newFixedThreadPool(jobs);
        capacity = jobs == 1 ? 1 : 4 * jobs; // a backlog keeps the workers busy behind one slow task
    }

    public void add(Callable<T> task) {
        var future = new FutureTask<>(task);
        pending.add(future);
        if (workers == null) {
            future.run();
        } else {
            workers.execute(future);
        }
    }

    /** Waits for the oldest task and returns its result. */
    public T take() throws IOException {
        try {
            return pending.remove().get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw new IllegalStateException(e.getCause());
        }
    }

    public int capacity() {
        return capacity;
    }

    boolean isFull() {
        return pending.size() >= capacity;
    }

    public boolean isEmpty() {
        return pending.isEmpty();
    }

    /** Interrupts the tasks whose results nobody took, and lets them clean up. */
    @Override
    public void close() {
        if (workers != null) {
            workers.shutdownNow();
            try {
                workers.awaitTermination(1, TimeUnit.MINUTES);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }
}

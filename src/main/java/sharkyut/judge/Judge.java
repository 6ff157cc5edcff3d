package sharkyut.judge;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Iterator;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Predicate;
import sharkyut.batch.Pipeline;

/**
 * Runs a contestant on several cases at once, and gives the results in the order of the cases. It believes no failure
 * until it has seen it again with nothing else running: runs side by side can share a file, or starve each other.
 */
public final class Judge {
    /** Takes each result, and tells whether to go on. */
    public interface Listener {
        boolean accept(Result result) throws IOException;
    }

    private record Attempt(Result result, boolean wasAlone) {}

    /** A run that must be alone takes the write lock, and the others the read lock. */
    private final ReadWriteLock company = new ReentrantReadWriteLock(true);

    private final Contestant contestant;
    private final Duration timeLimit;
    private final int jobs;
    private final Runnable onCrowding;
    private volatile boolean oneJob;
    private volatile long deadline = System.nanoTime() + Long.MAX_VALUE / 2;

    /** It calls {@code onCrowding} when it finds that the contestant must be run one case at a time. */
    public Judge(Contestant contestant, Duration timeLimit, int jobs, Runnable onCrowding) {
        this.contestant = contestant;
        this.timeLimit = timeLimit;
        this.jobs = jobs;
        this.onCrowding = onCrowding;
        oneJob = jobs == 1;
    }

    /** No run goes on past this much time from now. One that is cut short counts as a time-out. */
    public void stopAfter(Duration time) {
        deadline = System.nanoTime() + time.toNanos();
    }

    public boolean isOutOfTime() {
        return System.nanoTime() - deadline >= 0;
    }

    /** Goes on until the cases, the time or the listener's interest run out. A result that is not fine is confirmed. */
    public void run(Iterator<Case> cases, Predicate<Result> fine, Listener listener) throws IOException {
        try (var pipeline = new Pipeline<Attempt>(oneJob ? 1 : jobs)) {
            Result result;
            do {
                while (!pipeline.isFull() && cases.hasNext()) {
                    Case next = cases.next();
                    pipeline.add(() -> attempt(next, oneJob, OutputStream.nullOutputStream()));
                }
                if (pipeline.isEmpty()) {
                    return;
                }
                Attempt attempt = pipeline.take();
                result = fine.test(attempt.result) ? attempt.result : confirmed(attempt);
            } while (listener.accept(result) && !isOutOfTime());
        }
    }

    /** A stop that does not come again was not the program's doing, so it never makes a program unsteady. */
    private Result confirmed(Attempt attempt) throws IOException {
        Result first = attempt.result;
        Result second = alone(first.testCase());
        if (second.agreesWith(first)) {
            return second;
        }
        if (attempt.wasAlone && !first.wasStopped() && !second.wasStopped()) {
            return first.besides(second);
        }
        Result third = alone(first.testCase());
        if (!third.agreesWith(second) && !second.wasStopped() && !third.wasStopped()) {
            return second.besides(third);
        }
        if (!oneJob && !isOutOfTime()) {
            oneJob = true;
            onCrowding.run();
        }
        return third.wasStopped() ? second : third;
    }

    /** One run, with nothing beside it. */
    public Result alone(Case testCase) throws IOException {
        return alone(testCase, OutputStream.nullOutputStream());
    }

    public Result alone(Case testCase, OutputStream log) throws IOException {
        return attempt(testCase, true, log).result;
    }

    private Attempt attempt(Case testCase, boolean alone, OutputStream log) throws IOException {
        Lock lock = alone ? company.writeLock() : company.readLock();
        lock.lock();
        try {

            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException();
            }
            Duration limit = Duration.ofNanos(Math.min(timeLimit.toNanos(), deadline - System.nanoTime()));
            return new Attempt(contestant.run(testCase, limit, log), alone);
        } finally {
            lock.unlock();
        }
    }
}

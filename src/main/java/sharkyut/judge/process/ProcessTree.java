package sharkyut.judge.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sharkyut.input.BadInputException;
import sharkyut.system.Platform;

/**
 * A process and everything it starts. The JDK loses sight of a child once its parent has exited, so on Linux the tree
 * is marked twice: it runs in a session of its own, and it inherits a variable, which gives away a child that leaves
 * the session.
 */
public final class ProcessTree implements AutoCloseable {
    private static final List<String> SETSID = Stream.of("/usr/bin/setsid", "/bin/setsid")
            .filter(file -> Proc.EXISTS && Files.isExecutable(Path.of(file)))
            .limit(1)
            .toList();

    /** Looking for stray children costs more than a quick run, so the runs that end within this time share one look. */
    private static final long SWEEP_MILLIS = 100;

    private static final Set<ProcessTree> RUNNING = ConcurrentHashMap.newKeySet();
    private static final Map<Long, String> UNSWEPT = new HashMap<>();
    private static final List<Runnable> LAST_ACTIONS = new CopyOnWriteArrayList<>();

    /** On Ctrl-C the JVM takes the write lock for good: nothing more starts, and no killed run gets a verdict. */
    private static final ReadWriteLock GATE = new ReentrantReadWriteLock(true);

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            GATE.writeLock().lock();
            RUNNING.forEach(ProcessTree::kill);
            sweep();
            LAST_ACTIONS.forEach(Runnable::run);
        }));
        // This makes Windows quote an argument to a .bat file, so that it stays text.
        System.setProperty("jdk.lang.Process.allowAmbiguousCommands", "false");
        if (Proc.EXISTS && Runtime.version().feature() < 25) { // vfork spares a helper process
            System.getProperties().putIfAbsent("jdk.lang.Process.launchMechanism", "VFORK");
        }
    }

    private final String marker =
            "SHARKYUT_RUN_" + Long.toHexString(ThreadLocalRandom.current().nextLong());
    private final Instant beganAt = Instant.now();
    private final Process root;

    private final Map<ProcessHandle, Duration> cpuTimes = new HashMap<>();
    private final File stdin = Files.createTempFile("sharkyut-", ".in").toFile();

    private long kilobytes;

    private ProcessTree(ProcessBuilder builder, @Nullable String input) throws IOException {
        builder.environment().put(marker, "1");
        try {
            if (input != null) {
                builder.redirectInput(Files.writeString(stdin.toPath(), input).toFile());
            }
            root = builder.start();
        } finally {
            stdin.delete(); // where an open file cannot be deleted, it is tried again at the end
        }
    }

    /** Runs an action when the JVM ends, once nothing that it started is running. */
    public static void atExit(Runnable action) {
        LAST_ACTIONS.add(action);
    }

    static ProcessTree start(ProcessBuilder builder, @Nullable String input) throws IOException {
        List<String> command = builder.command();
        if (!SETSID.isEmpty()) {
            builder.command(Stream.concat(Stream.of(SETSID.get(0), "--"), command.stream())
                    .toList());
        }
        GATE.readLock().lock();
        try {
            var tree = new ProcessTree(builder, input);
            RUNNING.add(tree);
            return tree;
        } catch (IOException e) {
            throw new BadInputException("run.cannot-start", command.get(0), String.valueOf(e.getMessage()));
        } finally {
            GATE.readLock().unlock();
        }
    }

    Process root() {
        return root;
    }

    /** The processor time that the tree has used so far, as last seen. macOS does not tell it. */
    Optional<Duration> cpuTime() {
        for (ProcessHandle member : members()) {
            kilobytes = Math.max(kilobytes, Proc.peakKilobytes(member.pid()));
            lookUp(() -> member.info().totalCpuDuration().stream()).forEach(cpu -> cpuTimes.put(member, cpu));
        }
        return cpuTimes.values().stream().reduce(Duration::plus);
    }

    /** Children that other threads started are slow to find, so their memory is as {@link #cpuTime} last saw it. */
    long peakKilobytes() {
        return Math.max(kilobytes, Proc.peakKilobytes(root.pid()));
    }

    /** On macOS a look at other processes throws if one of them starts or ends just then. */
    static <T> List<T> lookUp(Supplier<Stream<T>> look) {
        try {
            return look.get().toList();
        } catch (RuntimeException raced) {
            return List.of();
        }
    }

    /** On Windows ids are used again, so an older process may seem to be a child. Only younger ones count. */
    private List<ProcessHandle> members() {
        Predicate<ProcessHandle> isYounger = child -> child.info()
                .startInstant()
                .filter(start -> !start.isBefore(beganAt))
                .isPresent();
        List<ProcessHandle> members = new ArrayList<>(List.of(root.toHandle()));
        members.addAll(lookUp(() -> root.descendants().filter(child -> !Platform.WINDOWS || isYounger.test(child))));
        return members;
    }

    private void kill() {
        boolean stopped = root.isAlive();
        if (stopped || Platform.WINDOWS) {
            killAll(this::members);
        }
        stdin.delete();
        if (Proc.EXISTS) {
            sweepWithin(stopped ? 0 : SWEEP_MILLIS, this);
        }
    }

    private static synchronized void sweepWithin(long millis, ProcessTree ended) {
        UNSWEPT.put(ended.root.pid(), ended.marker);
        if (millis == 0) {
            sweep();
        } else if (UNSWEPT.size() == 1) {
            CompletableFuture.delayedExecutor(millis, MILLISECONDS, Runnable::run)
                    .execute(ProcessTree::sweep);
        }
    }

    private static synchronized void sweep() {
        if (!UNSWEPT.isEmpty()) {
            killAll(() -> ProcessHandle.allProcesses()
                    .filter(process -> Proc.isMarked(process.pid(), UNSWEPT))
                    .toList());
            UNSWEPT.clear();
        }
    }

    /** Looks again until it finds nobody new, since a process may start another just before it dies. */
    private static void killAll(Supplier<List<ProcessHandle>> members) {
        Set<ProcessHandle> killed = new HashSet<>();
        List<ProcessHandle> found;
        do {
            found = members.get();
            found.forEach(ProcessHandle::destroyForcibly);
        } while (killed.addAll(found));
    }

    @Override
    public void close() {
        GATE.readLock().lock();
        try {
            kill();
            RUNNING.remove(this);
        } finally {
            GATE.readLock().unlock();
        }
    }
}

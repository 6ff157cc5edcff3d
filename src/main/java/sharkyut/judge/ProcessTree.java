package sharkyut.judge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import sharkyut.input.BadInputException;
import sharkyut.output.Platform;

/**
 * A process and everything it starts. The JDK loses sight of a child once its parent has exited, so on Linux the tree
 * is marked twice: it runs in a session of its own, and it inherits a variable, which gives away a child that leaves
 * the session.
 */
final class ProcessTree implements AutoCloseable {
    private static final List<String> SETSID = Stream.of("/usr/bin/setsid", "/bin/setsid")
            .filter(file -> Proc.EXISTS && Files.isExecutable(Path.of(file)))
            .limit(1)
            .toList();

    /**
     * setsid costs as much as a quick program's whole run, so one that is seen to start nothing gets the variable
     * alone.
     */
    private static final Map<List<String>, Boolean> STARTS_OTHERS = new ConcurrentHashMap<>();

    /** Beyond this many new process ids, listing the living ones is quicker than trying each. */
    private static final int MOST_TRIED = 200;

    /** In so long the ids cannot have gone all the way round. */
    private static final Duration SURELY_NO_WRAP = Duration.ofSeconds(1);

    private static final Set<ProcessTree> RUNNING = ConcurrentHashMap.newKeySet();

    /** On Ctrl-C the JVM takes the write lock for good: nothing more starts, and no killed run gets a verdict. */
    private static final ReentrantReadWriteLock GATE = new ReentrantReadWriteLock(true);

    static {
        atExit(() -> {});
        // On Windows, so that an argument to a .bat file stays text.
        System.setProperty("jdk.lang.Process.allowAmbiguousCommands", "false");
        if (Proc.EXISTS && Runtime.version().feature() < 25) { // it spares a helper process; JDK 25 deprecates it
            System.getProperties().putIfAbsent("jdk.lang.Process.launchMechanism", "VFORK");
        }
    }

    private final List<String> command;
    private final String marker;
    private final Process root;
    private final Instant beganAt = Instant.now();

    private ProcessTree(List<String> command, String marker, ProcessBuilder builder) throws IOException {
        this.command = command;
        this.marker = marker;
        root = builder.start();
    }

    /** Runs a last action when the JVM ends, once nothing that it started is running. */
    static void atExit(Runnable action) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            stopAll();
            action.run();
        }));
    }

    private static synchronized void stopAll() {
        if (!GATE.isWriteLocked()) {
            GATE.writeLock().lock();
            RUNNING.forEach(ProcessTree::kill);
        }
    }

    static ProcessTree start(ProcessBuilder builder) throws IOException {
        List<String> command = builder.command();
        String marker =
                "SHARKYUT_RUN_" + Long.toHexString(ThreadLocalRandom.current().nextLong());
        builder.environment().put(marker, "1");
        if (!SETSID.isEmpty() && STARTS_OTHERS.getOrDefault(command, true)) {
            builder.command(Stream.concat(Stream.of(SETSID.get(0), "--"), command.stream())
                    .toList());
        }
        GATE.readLock().lock();
        try {
            var tree = new ProcessTree(command, marker, builder);
            RUNNING.add(tree);
            return tree;
        } catch (IOException e) {
            throw cannotStart(command.get(0), String.valueOf(e.getMessage()));
        } finally {
            GATE.readLock().unlock();
        }
    }

    /** Throws if an exit is setsid's report that it could not run the command. */
    static void checkStarted(String command, Execution run) throws BadInputException {
        if (!SETSID.isEmpty() && run.exitCode() > 0 && run.stderr().startsWith("setsid: ")) {
            throw cannotStart(command, run.stderr());
        }
    }

    private static BadInputException cannotStart(String command, String report) {
        String cause = report.substring(report.lastIndexOf(": ") + 1).strip();
        return new BadInputException(command.contains(" ") ? "run.quoted" : "run.cannot-start", command, cause);
    }

    Process root() {
        return root;
    }

    /** Looks again until it finds nobody new, since a process may start another just before it dies. */
    private void kill() {
        Set<ProcessHandle> killed = new HashSet<>();
        List<ProcessHandle> found;
        do {
            found = members().toList();
            found.forEach(ProcessHandle::destroyForcibly);
        } while (killed.addAll(found));
        if (killed.stream().anyMatch(process -> process.pid() != root.pid())) {
            STARTS_OTHERS.put(command, true);
        }
    }

    private Stream<ProcessHandle> members() {
        if (Platform.WINDOWS) { // a process remembers its parent's id for ever, and ids are used again
            return Stream.concat(Stream.of(root.toHandle()), root.descendants().filter(this::isYounger));
        }
        Stream<ProcessHandle> visible =
                root.isAlive() ? Stream.concat(Stream.of(root.toHandle()), root.descendants()) : Stream.empty();
        return Proc.EXISTS
                ? Stream.concat(visible, younger().filter(process -> Proc.isMarked(process.pid(), root.pid(), marker)))
                : visible;
    }

    private boolean isYounger(ProcessHandle process) {
        return process.info()
                .startInstant()
                .filter(start -> !start.isBefore(beganAt))
                .isPresent();
    }

    /** Ids are given out in order, and mostly the latest is the root's own. */
    private Stream<ProcessHandle> younger() {
        long latest = Proc.latestId();
        if (latest < root.pid()
                || latest - root.pid() > MOST_TRIED
                || Instant.now().isAfter(beganAt.plus(SURELY_NO_WRAP))) {
            return ProcessHandle.allProcesses();
        }
        if (latest == root.pid() && !root.isAlive()) {
            STARTS_OTHERS.putIfAbsent(command, false);
        }
        return LongStream.rangeClosed(root.pid() + 1, latest)
                .mapToObj(ProcessHandle::of)
                .flatMap(Optional::stream);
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

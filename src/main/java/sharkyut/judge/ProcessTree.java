package sharkyut.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import sharkyut.input.BadInputException;

/**
 * A process and everything it starts. The JDK loses sight of a child once its parent has exited, so on Linux the tree
 * is marked twice: it runs in a session of its own, and it inherits a variable, which gives away a child that leaves
 * the session.
 */
final class ProcessTree implements AutoCloseable {
    private static final boolean LINUX = "Linux".equals(System.getProperty("os.name"));
    private static final List<String> SETSID = Stream.of("/usr/bin/setsid", "/bin/setsid")
            .filter(file -> LINUX && Files.isExecutable(Path.of(file)))
            .limit(1)
            .toList();

    // Places in /proc/PID/stat, counted from after the name.
    private static final int SESSION = 3;
    private static final int START_TIME = 19;

    /** Beyond this many new process ids, listing the living ones is quicker than trying each. */
    private static final int MOST_TRIED = 200;

    /** In so many nanoseconds the ids cannot have gone all the way round. */
    private static final long SURELY_NO_WRAP = 1_000_000_000;

    private static final long OUR_START = statistic("self", START_TIME);
    private static final Set<ProcessTree> RUNNING = ConcurrentHashMap.newKeySet();

    /** On Ctrl-C the JVM takes the write lock for good: nothing more starts, and no killed run gets a verdict. */
    private static final ReentrantReadWriteLock GATE = new ReentrantReadWriteLock(true);

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(ProcessTree::stopAll));
    }

    private final Process root;
    private final String marker;
    private final long began = System.nanoTime();

    private ProcessTree(Process root, String marker) {
        this.root = root;
        this.marker = marker;
    }

    /** For the JVM's last moments. Once it returns, nothing is running. */
    static synchronized void stopAll() {
        if (!GATE.isWriteLocked()) {
            GATE.writeLock().lock();
            RUNNING.forEach(ProcessTree::kill);
        }
    }

    static ProcessTree start(ProcessBuilder builder) throws IOException {
        String marker =
                "SHARKYUT_RUN_" + Long.toHexString(ThreadLocalRandom.current().nextLong());
        builder.environment().put(marker, "1");
        String command = builder.command().get(0);
        if (!SETSID.isEmpty()) {
            builder.command(Stream.concat(Stream.of(SETSID.get(0), "--"), builder.command().stream())
                    .toList());
        }
        GATE.readLock().lock();
        try {
            var tree = new ProcessTree(builder.start(), marker);
            RUNNING.add(tree);
            return tree;
        } catch (IOException e) {
            throw cannotStart(command, String.valueOf(e.getMessage()));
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
    }

    private Stream<ProcessHandle> members() {
        Stream<ProcessHandle> visible =
                root.isAlive() ? Stream.concat(Stream.of(root.toHandle()), root.descendants()) : Stream.empty();
        return LINUX ? Stream.concat(visible, younger().filter(this::isMarked)) : visible;
    }

    /** Ids are given out in order, and /proc/loadavg ends with the latest. Mostly that is the root's own. */
    private Stream<ProcessHandle> younger() {
        String load = read("", "loadavg").strip();
        long latest = load.isEmpty() ? -1 : Long.parseLong(load.substring(load.lastIndexOf(' ') + 1));
        if (latest < root.pid() || latest - root.pid() > MOST_TRIED || System.nanoTime() - began > SURELY_NO_WRAP) {
            return ProcessHandle.allProcesses();
        }
        return LongStream.rangeClosed(root.pid() + 1, latest)
                .mapToObj(ProcessHandle::of)
                .flatMap(Optional::stream);
    }

    /** An older process cannot be ours, so its environment is left unread. */
    private boolean isMarked(ProcessHandle process) {
        String pid = String.valueOf(process.pid());
        return statistic(pid, START_TIME) >= OUR_START
                && (statistic(pid, SESSION) == root.pid()
                        || read(pid, "environ").contains(marker));
    }

    /** -1 if the process has gone. */
    private static long statistic(String pid, int place) {
        String stat = read(pid, "stat");
        String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", -1);
        return place < fields.length ? Long.parseLong(fields[place]) : -1;
    }

    private static String read(String pid, String file) {
        try {
            return Files.readString(Path.of("/proc", pid, file), ISO_8859_1);
        } catch (IOException goneOrNotOurs) {
            return "";
        }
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

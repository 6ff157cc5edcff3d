package sharkyut.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What Linux tells of processes under /proc. */
final class Proc {
    static final boolean EXISTS = "Linux".equals(System.getProperty("os.name"));

    // Places in /proc/PID/stat, counted from after the name.
    private static final int SESSION = 3;
    private static final int START_TIME = 19;

    private static final long OUR_START = statistic("self", START_TIME);

    private Proc() {}

    /** The process id that was given out last, or -1. */
    static long latestId() {
        String load = read("loadavg").strip();
        return load.isEmpty() ? -1 : Long.parseLong(load.substring(load.lastIndexOf(' ') + 1));
    }

    /**
     * Whether a process is in a session or has a variable. One older than us cannot be ours, so its environment is left
     * unread.
     */
    static boolean isMarked(long pid, long session, String variable) {
        String id = String.valueOf(pid);
        return statistic(id, START_TIME) >= OUR_START
                && (statistic(id, SESSION) == session || read(id + "/environ").contains(variable));
    }

    /** -1 if the process has gone. */
    private static long statistic(String pid, int place) {
        String stat = read(pid + "/stat");
        String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", -1);
        return place < fields.length ? Long.parseLong(fields[place]) : -1;
    }

    private static String read(String file) {
        try {
            return Files.readString(Path.of("/proc", file), ISO_8859_1);
        } catch (IOException goneOrNotOurs) {
            return "";
        }
    }
}

package sharkyut.judge.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What Linux tells of processes under /proc. */
final class Proc {
    static final boolean EXISTS = "Linux".equals(System.getProperty("os.name"));

    // These are places in /proc/PID/stat, counted from after the name.
    private static final int SESSION = 3;
    private static final int START_TIME = 19;

    private static final long OUR_START = statistic("self", START_TIME);
    private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+)");

    private Proc() {}

    /** The peak resident memory of a living process or any descendant. It sees only children of main threads. */
    static long peakKilobytes(long pid) {
        Matcher own = PEAK.matcher(read(pid + "/status"));
        return Stream.of(read(pid + "/task/" + pid + "/children").split(" "))
                .filter(child -> !child.isBlank())
                .mapToLong(child -> peakKilobytes(Long.parseLong(child)))
                .reduce(own.find() ? Long.parseLong(own.group(1)) : 0, Math::max);
    }

    /**
     * Whether a process is in one of these sessions, or has that session's variable. One older than us cannot be ours,
     * so its environment is left unread.
     */
    static boolean isMarked(long pid, Map<Long, String> variablesBySession) {
        String id = String.valueOf(pid);
        return statistic(id, START_TIME) >= OUR_START
                && (variablesBySession.containsKey(statistic(id, SESSION))
                        || variablesBySession.values().stream().anyMatch(read(id + "/environ")::contains));
    }

    /** Reads a field of /proc/PID/stat, or gives -1 if the process has gone. */
    private static long statistic(String pid, int place) {
        String stat = read(pid + "/stat");
        String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", -1);
        return place < fields.length ? Long.parseLong(fields[place]) : -1;
    }

    private static String read(String file) {
        try {
            return EXISTS ? Files.readString(Path.of("/proc", file), ISO_8859_1) : "";
        } catch (IOException goneOrNotOurs) {
            return "";
        }
    }
}
